//! Who is asking.

use crate::app::App;
use crate::failure::Failure;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

/// An IPv4 address or an IPv6 network, since one household holds a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// Enough to tell apart the few clients in a queue, and too little to name one.
    pub fn digest(self) -> String {
        blake3::hash(self.to_string().as_bytes()).to_hex()[..5].to_owned()
    }
}

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

impl std::fmt::Display for Client {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Client, Failure> {
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let address = forwarded(&request.headers).filter(|_| app.behind_proxy).or(peer);
        address.map(Client::from).ok_or_else(|| Failure::internal("a request has no peer"))
    }
}

impl aide::OperationInput for Client {}

/// Only the last address is the proxy's own word. The client can write those before it.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = line.as_bytes().rsplit(|&byte| byte == b',').next()?;
    str::from_utf8(last).ok()?.trim().parse().ok()
}
