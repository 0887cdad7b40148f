//! Makes HTTP requests to a Battlesnake.

use super::link::Fault;
use std::io::ErrorKind;
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::{Duration, Instant};
use ureq::http::Uri;
use ureq::{Agent, Error, RequestBuilder, Timeout};

const MAX_ANSWER_BYTES: u64 = 16 << 10;
/// After this long, the next address of the host is tried.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Server {
    agent: Agent,
    uri: Uri,
    /// The host's addresses that have not failed. The first is used for as long as it answers, since
    /// another may take long to refuse.
    addresses: Vec<SocketAddr>,
}

impl Server {
    /// Only the address that the player gave is ever called: no proxy, and no redirection.
    pub fn new(uri: Uri) -> Self {
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        Self { agent: config.build().into(), uri, addresses: Vec::new() }
    }

    /// Posts the JSON to `path`, or gets `path` if there is none. Returns the body of the response.
    pub fn call(
        &mut self,
        path: &str,
        json: Option<&str>,
        timeout: Duration,
    ) -> Result<Vec<u8>, Fault> {
        let deadline = Instant::now() + timeout;
        if self.addresses.is_empty() {
            self.addresses = self.resolve().map_err(|it| Fault::Unreachable(it.to_string()))?;
        }
        let mut result = Err(Error::HostNotFound);
        while let Some(&address) = self.addresses.first() {
            let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
                return Err(Fault::Late(timeout));
            };
            result = self.request(address, path, json, time_left);
            if !result.as_ref().is_err_and(is_not_connected) {
                break;
            }
            self.addresses.remove(0);
        }
        result.map_err(|error| match error {
            Error::Io(error) => Fault::Unreachable(error.to_string()),
            error if is_not_connected(&error) => Fault::Unreachable(error.to_string()),
            Error::Timeout(_) => Fault::Late(timeout),
            Error::BodyExceedsLimit(_) => Fault::TooLong(MAX_ANSWER_BYTES),
            Error::StatusCode(status) => Fault::Garbled(format!("its HTTP status is {status}")),
            // The other errors may quote the URL.
            _ => Fault::Garbled("it is not HTTP".into()),
        })
    }

    fn resolve(&self) -> std::io::Result<Vec<SocketAddr>> {
        let host = self.uri.host().unwrap_or_default().trim_matches(['[', ']']);
        Ok((host, self.uri.port_u16().unwrap_or(80)).to_socket_addrs()?.collect())
    }

    fn request(
        &self,
        address: SocketAddr,
        path: &str,
        json: Option<&str>,
        timeout: Duration,
    ) -> Result<Vec<u8>, Error> {
        let authority = self.uri.authority().map_or("", |it| it.as_str());
        let (user, host) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
        let base = self.uri.path().trim_end_matches('/');
        let query = self.uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        let url = format!("http://{user}{address}{base}/{path}{query}");
        let mut response = match json {
            Some(json) => prepare(self.agent.post(url), host, timeout)
                .content_type("application/json")
                .send(json)?,
            None => prepare(self.agent.get(url), host, timeout).call()?,
        };
        response.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_vec()
    }
}

fn prepare<B>(request: RequestBuilder<B>, host: &str, timeout: Duration) -> RequestBuilder<B> {
    // The wait to connect ends first, so that its error says which wait it was.
    let connect_timeout = CONNECT_TIMEOUT.min(timeout.mul_f32(0.9));
    let config = request.header("host", host).config().timeout_global(Some(timeout));
    config.timeout_connect(Some(connect_timeout)).build()
}

fn is_not_connected(error: &Error) -> bool {
    use ErrorKind::*;
    match error {
        Error::Io(error) => !matches!(
            error.kind(),
            ConnectionReset | ConnectionAborted | UnexpectedEof | BrokenPipe
        ),
        Error::HostNotFound | Error::ConnectionFailed | Error::Timeout(Timeout::Connect) => true,
        _ => false,
    }
}
