mod cheering;
mod recording;
mod timing;
