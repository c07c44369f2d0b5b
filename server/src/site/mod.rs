//! Serves the page: the files of `dist/`, which the build has compressed beforehand.

mod embedded;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use include_dir::{Dir, include_dir};
use tower_http::services::ServeDir;

use self::embedded::Embedded;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../build/site/files");
/// The policies that the two pages have in their `meta` elements.
const SITE_POLICY: &str = include_str!("../../../build/site/index.policy");
const ONE_FILE_POLICY: &str = include_str!("../../../build/site/inarow.policy");

pub fn routes() -> Router {
    let files = (ServeDir::with_backend("", Embedded(&FILES)))
        .append_index_html_on_directories(false)
        .precompressed_br()
        .precompressed_gzip();
    let site = Router::new().fallback_service(files);
    site.layer(middleware::from_fn(serve))
}

async fn serve(mut request: Request, next: Next) -> Response {
    if request.uri().path() == "/" {
        *request.uri_mut() = axum::http::Uri::from_static("/index.html");
    }
    let path = request.uri().path();
    let policy = match path {
        "/inarow.html" => ONE_FILE_POLICY,
        _ => SITE_POLICY,
    };
    let has_hash_in_name = path.starts_with("/assets/");
    let mut response = next.run(request).await;
    let caching = match response.status() {
        StatusCode::OK | StatusCode::NOT_MODIFIED if has_hash_in_name => {
            "public, max-age=31536000, immutable"
        }
        _ => "no-cache",
    };
    let headers = [
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::VARY, "accept-encoding"),
    ];
    for (name, value) in headers {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}
