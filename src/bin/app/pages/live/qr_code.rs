use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Nothing if the link is too long for a code.
#[component]
pub fn QrCode(link: String, label: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_text(&link, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
    }
    let view_box = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(view! {
        <svg class="qr" role="img" aria-label=label viewBox=view_box>
            <path d=path/>
        </svg>
    })
}
