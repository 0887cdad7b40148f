mod decoding;
mod guards;
mod party;
mod playing;
#[path = "../../../../tests/e2e/support/relay.rs"]
mod relay;
