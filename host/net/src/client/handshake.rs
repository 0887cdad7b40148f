//! The client's side of the handshake. It tries each of a host's addresses in turn, and again until
//! the timeout, because the host may still be starting.

use super::connection::{ConnectParams, ServerConnection};
use super::error::ClientError;
use crate::link::{RESEND_INTERVAL, TIMEOUT};
use crate::{Hello, Key};
use nibbler_backend::{Network, Time};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

/// A host name can stand for several addresses, of which the server may have only one.
const TIMEOUT_PER_ADDRESS: Duration = Duration::from_millis(1500);
/// A large level comes in many datagrams.
const WELCOME_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Handshake {
    network: Arc<dyn Network>,
    /// The address that is to be tried next comes first.
    choices: Vec<ConnectParams>,
    deadline: Time,
    attempt: Option<Attempt>,
    retry_at: Time,
    failure: Option<ClientError>,
}

struct Attempt {
    connection: ServerConnection,
    deadline: Time,
    has_connected: bool,
}

impl Handshake {
    pub fn new(
        network: Arc<dyn Network>,
        addresses: &[SocketAddr],
        key: Key,
        hello: &Hello,
    ) -> Self {
        let params = |&address| ConnectParams {
            network: network.clone(),
            address,
            key,
            hello: hello.encode(),
        };
        Self {
            choices: addresses.iter().map(params).collect(),
            deadline: network.now() + TIMEOUT,
            attempt: None,
            retry_at: network.now(),
            failure: None,
            network,
        }
    }

    /// Returns a connection once it has received its welcome.
    pub(crate) fn poll_connection(&mut self) -> Result<Option<ServerConnection>, ClientError> {
        let now = self.network.now();
        if self.attempt.is_none() && (now >= self.deadline || self.choices.is_empty()) {
            return Err(self.failure.take().unwrap_or(ClientError::NoAnswer));
        }
        match self.try_address(now) {
            Err(ClientError::NoAnswer) => self.failure = Some(ClientError::NoAnswer),
            Err(unreachable @ ClientError::Unreachable(_)) => {
                self.failure.get_or_insert(unreachable);
                self.retry_at = now + RESEND_INTERVAL;
            }
            result => return result,
        }
        Ok(None)
    }

    fn try_address(&mut self, now: Time) -> Result<Option<ServerConnection>, ClientError> {
        let mut attempt = match self.attempt.take() {
            Some(attempt) => attempt,
            None if now < self.retry_at => return Ok(None),
            None => self.next_attempt(now)?,
        };
        attempt.connection.poll();
        if attempt.connection.is_connected() && !attempt.has_connected {
            attempt.has_connected = true;
            attempt.deadline = now + WELCOME_TIMEOUT;
        }
        let failure = match attempt.connection.failure.take() {
            Some(ClientError::Lost) if !attempt.has_connected => ClientError::NoAnswer,
            Some(failure) => failure,
            None if !attempt.connection.inbox.is_empty() => return Ok(Some(attempt.connection)),
            None if now > attempt.deadline => ClientError::NoAnswer,
            None => {
                self.attempt = Some(attempt);
                return Ok(None);
            }
        };
        attempt.connection.disconnect();
        Err(failure)
    }

    fn next_attempt(&mut self, now: Time) -> Result<Attempt, ClientError> {
        let params = self.choices[0].clone();
        self.choices.rotate_left(1);
        let deadline = match self.choices.len() {
            1 => self.deadline,
            _ => self.deadline.min(now + TIMEOUT_PER_ADDRESS),
        };
        let connection = ServerConnection::open(params).map_err(ClientError::Unreachable)?;
        Ok(Attempt { connection, deadline, has_connected: false })
    }
}
