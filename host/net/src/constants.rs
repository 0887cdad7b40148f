//! Constants that the client, the server and the game share.

/// Increase this with any change to the messages or the transport.
pub const PROTOCOL_VERSION: u16 = 3;
pub const DEFAULT_PORT: u16 = 7467;
pub const MAX_SPECTATORS: usize = 16;
