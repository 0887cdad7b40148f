mod decoding;
mod guards;
mod party;
mod playing;
#[path = "../../../../tests/support/relay.rs"]
mod relay;
