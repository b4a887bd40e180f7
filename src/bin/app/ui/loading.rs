use leptos::prelude::*;

/// Something that has to be fetched.
#[derive(Clone)]
pub enum Loading<T> {
    Pending,
    Failed,
    Ready(T),
}

/// Follows a fetch, for as long as the calling component lives.
pub fn load<T>(fetch: impl Future<Output = Option<T>> + 'static) -> RwSignal<Loading<T>>
where
    T: Send + Sync + 'static,
{
    let loading = RwSignal::new(Loading::Pending);
    wasm_bindgen_futures::spawn_local(async move {
        loading.try_set(fetch.await.map_or(Loading::Failed, Loading::Ready));
    });
    loading
}
