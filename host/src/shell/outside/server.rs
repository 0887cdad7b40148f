//! Makes HTTP requests to a Battlesnake.

use super::link::Fault;
use std::io::ErrorKind;
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::{Duration, Instant};
use ureq::config::Config;
use ureq::http::Uri;
use ureq::http::uri::Scheme;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use ureq::{Agent, Error, RequestBuilder, Timeout};

const MAX_ANSWER_BYTES: u64 = 16 << 10;
/// After this long, the next address of the host is tried.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Server {
    uri: Uri,
    /// An agent for each of the host's addresses that has not failed. The first is used for as long
    /// as it answers, since another may take long to refuse.
    agents: Vec<Agent>,
}

/// Gives one address for any host. ureq's own resolver starts a thread for each request.
#[derive(Debug)]
struct Resolved(SocketAddr);

impl Resolver for Resolved {
    fn resolve(&self, _: &Uri, _: &Config, _: NextTimeout) -> Result<ResolvedSocketAddrs, Error> {
        let mut addresses = self.empty();
        addresses.push(self.0);
        Ok(addresses)
    }
}

impl Server {
    pub fn new(uri: Uri) -> Self {
        Self { uri, agents: Vec::new() }
    }

    /// Posts the JSON to `path`, or gets `path` if there is none. Returns the body of the response.
    pub fn call(
        &mut self,
        path: &str,
        json: Option<&str>,
        timeout: Duration,
    ) -> Result<Vec<u8>, Fault> {
        let deadline = Instant::now() + timeout;
        if self.agents.is_empty() {
            self.agents = self.resolve().map_err(|it| Fault::Unreachable(it.to_string()))?;
        }
        let mut result = Err(Error::HostNotFound);
        while let Some(agent) = self.agents.first() {
            let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
                return Err(Fault::Late(timeout));
            };
            result = self.request(agent, path, json, time_left);
            if !result.as_ref().is_err_and(is_not_connected) {
                break;
            }
            self.agents.remove(0);
        }
        result.map_err(|error| match error {
            Error::Io(error) => Fault::Unreachable(error.to_string()),
            Error::Rustls(error) => Fault::Unreachable(error.to_string()),
            error if is_not_connected(&error) => Fault::Unreachable(error.to_string()),
            Error::Timeout(_) => Fault::Late(timeout),
            Error::BodyExceedsLimit(_) => Fault::TooLong(MAX_ANSWER_BYTES),
            Error::StatusCode(status) => Fault::Garbled(format!("its HTTP status is {status}")),
            // The other errors may quote the URL.
            _ => Fault::Garbled("it is not HTTP".into()),
        })
    }

    /// Only the address that the player gave is ever called: no proxy, and no redirection.
    fn resolve(&self) -> std::io::Result<Vec<Agent>> {
        let host = self.uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let usual_port = if self.uri.scheme() == Some(&Scheme::HTTPS) { 443 } else { 80 };
        #[expect(deprecated, reason = "the provider that replaces it takes minutes to build")]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(provider.into());
        let config = Agent::config_builder().proxy(None).max_redirects(0).tls_config(tls.build());
        let config = config.build();
        let agent =
            |address| Agent::with_parts(config.clone(), DefaultConnector::new(), Resolved(address));
        Ok((host, self.uri.port_u16().unwrap_or(usual_port))
            .to_socket_addrs()?
            .map(agent)
            .collect())
    }

    fn request(
        &self,
        agent: &Agent,
        path: &str,
        json: Option<&str>,
        timeout: Duration,
    ) -> Result<Vec<u8>, Error> {
        let authority = self.uri.authority().map_or("", |it| it.as_str());
        let scheme = self.uri.scheme_str().unwrap_or_default();
        let base = self.uri.path().trim_end_matches('/');
        let query = self.uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        let url = format!("{scheme}://{authority}{base}/{path}{query}");
        let mut response = match json {
            Some(json) => {
                prepare(agent.post(url), timeout).content_type("application/json").send(json)?
            }
            None => prepare(agent.get(url), timeout).call()?,
        };
        response.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_vec()
    }
}

fn prepare<B>(request: RequestBuilder<B>, timeout: Duration) -> RequestBuilder<B> {
    // The wait to connect ends first, so that its error says which wait it was.
    let connect_timeout = CONNECT_TIMEOUT.min(timeout.mul_f32(0.9));
    let config = request.config().timeout_global(Some(timeout));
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
