use std::ops::Deref;

/// A bundle of signals, copied as one pointer. Closures capture such bundles all over the app, and
/// copying them whole takes a great deal of code.
///
/// The bundle's few bytes are never freed, so make one for a page or a form, not for each move. Its
/// signals end with their owner as usual.
pub struct Handle<T: 'static>(&'static T);

impl<T> Handle<T> {
    pub fn to(signals: T) -> Handle<T> {
        Handle(Box::leak(Box::new(signals)))
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> Deref for Handle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}
