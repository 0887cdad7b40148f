mod grid;
mod outline;
mod projection;
mod quality;
