//! Calls the page's JavaScript functions, by name. `page/instance.js` is the other side.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the result, which is negated if the function threw it.
    fn call_function(
        request: *const u8,
        length: usize,
        data: *const u8,
        data_length: usize,
    ) -> isize;
    fn take_result(buffer: *mut u8);
}

/// The function gets `argument` through JSON, and `data` as it is. Its result comes as JSON, unless
/// that is bytes. The error is the name of what it threw.
pub fn call(name: &str, argument: impl Serialize, data: &[u8]) -> Result<Vec<u8>, String> {
    let request = serde_json::to_vec(&(name, argument)).unwrap_or_default();
    // SAFETY: the page reads only these two slices, and writes as many bytes as it has said.
    let (length, result) = unsafe {
        let length = call_function(request.as_ptr(), request.len(), data.as_ptr(), data.len());
        let mut result = vec![0; length.unsigned_abs()];
        take_result(result.as_mut_ptr());
        (length, result)
    };
    if length < 0 { Err(String::from_utf8_lossy(&result).into()) } else { Ok(result) }
}

pub fn bytes(name: &str, argument: impl Serialize) -> Vec<u8> {
    call(name, argument, &[]).unwrap_or_default()
}

/// A function that fails gives the default.
pub fn get<T: DeserializeOwned + Default>(name: &str, argument: impl Serialize) -> T {
    serde_json::from_slice(&bytes(name, argument)).unwrap_or_default()
}

pub fn send(name: &str, argument: impl Serialize) {
    send_bytes(name, argument, &[]);
}

pub fn send_bytes(name: &str, argument: impl Serialize, data: &[u8]) {
    _ = call(name, argument, data);
}
