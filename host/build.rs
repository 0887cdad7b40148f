//! The assets, and the API's source for `plugins new`, are built in, and Cargo does not see that by itself.

fn main() {
    println!("cargo::rerun-if-changed=../assets");
    println!("cargo::rerun-if-changed=../plugin-api/src");
}
