//! Borrowed text and arrays.
#![allow(unsafe_code)]

use std::borrow::Cow;
use std::ffi::c_char;

/// Borrowed UTF-8 text, with no terminating zero byte.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Text {
    /// The first byte. May be null if `length` is 0.
    pub data: *const c_char,
    /// The number of bytes.
    pub length: usize,
}

impl Text {
    /// Borrows `text`, which must outlive every use of the result.
    pub const fn new(text: &str) -> Self {
        Self { data: text.as_ptr().cast(), length: text.len() }
    }

    /// The text, with bytes that are not UTF-8 replaced.
    ///
    /// # Safety
    /// `data` is null, or points to `length` bytes that live for `'a`.
    pub unsafe fn read<'a>(self) -> Cow<'a, str> {
        if self.data.is_null() {
            return Cow::Borrowed("");
        }
        // SAFETY: the caller guarantees that a pointer that is not null is valid.
        String::from_utf8_lossy(unsafe {
            std::slice::from_raw_parts(self.data.cast(), self.length)
        })
    }
}

/// A borrowed array. Step through it by `stride`, never by the size of an element.
#[repr(C)]
#[derive(Debug)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Array<T> {
    /// The first element. May be null if `count` is 0.
    pub data: *const T,
    /// The number of elements.
    pub count: usize,
    /// Bytes from one element to the next: at least the size of one.
    pub stride: usize,
}

impl<T> Clone for Array<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Array<T> {}

impl<T: Copy> Array<T> {
    /// Borrows `elements`, which must outlive every use of the result.
    pub const fn new(elements: &[T]) -> Self {
        Self { data: elements.as_ptr(), count: elements.len(), stride: size_of::<T>() }
    }

    /// Copies of the elements; none if the array is null or its stride is too short for a `T`.
    ///
    /// # Safety
    /// `data` is null, or points to `count` elements that live as long as the iterator.
    pub unsafe fn read(self) -> impl Iterator<Item = T> {
        let usable = !self.data.is_null() && self.stride >= size_of::<T>();
        (0..if usable { self.count } else { 0 }).map(move |index| {
            // SAFETY: the caller guarantees `count` elements, `stride` bytes apart.
            unsafe { self.data.byte_add(index * self.stride).read_unaligned() }
        })
    }
}
