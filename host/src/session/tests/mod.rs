mod recording;
mod timing;
