//! Decodes a WAV file to one channel.

use crate::file::ParseError;
use nibbler_backend::panics;
use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::Decoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::MediaSourceStream;
use symphonia::default::codecs::PcmDecoder;
use symphonia::default::formats::WavReader;

pub const MAX_FILE_SIZE: u64 = 16 << 20;
const SAMPLE_RATES: RangeInclusive<u32> = 1_000..=768_000;
/// The largest file lasts 35 minutes at the rate of a telephone.
const MAX_MINUTES: usize = 40;
/// A larger file without samples is from a recorder that did not finish its header.
const MAX_EMPTY_FILE_SIZE: usize = 1024;

/// The samples, and their rate in hertz.
pub fn decode(bytes: Vec<u8>) -> Result<(Vec<i16>, u32), ParseError> {
    // symphonia panics on some headers, such as one with a sample rate of 0.
    let decoded = panics::catch(|| read_samples(bytes)).unwrap_or(Err(Error::DecodeError(
        "its header has an impossible sample rate or sample size",
    )));
    let (samples, rate) = decoded.map_err(|error| {
        ParseError::new(format!("it is not a valid WAV file ({error}): save it as a PCM WAV file"))
    })?;
    if !SAMPLE_RATES.contains(&rate) {
        let (min, max) = SAMPLE_RATES.into_inner();
        let cause = format!("its sample rate is {rate} Hz, and the limit is {min} to {max} Hz");
        return Err(ParseError::new(cause));
    }
    if samples.len() / rate as usize > MAX_MINUTES * 60 {
        return Err(ParseError::new(format!(
            "it is longer than the limit of {MAX_MINUTES} minutes"
        )));
    }
    Ok((samples, rate))
}

fn read_samples(bytes: Vec<u8>) -> Result<(Vec<i16>, u32), Error> {
    let size = bytes.len();
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = WavReader::try_new(source, &Default::default())?;
    let format = reader.default_track().ok_or(Error::DecodeError("no track"))?.codec_params.clone();
    let mut decoder = PcmDecoder::try_new(&format, &Default::default())?;
    let channels = format.channels.unwrap_or_default().count();
    let mono =
        |frame: &[f32]| (frame.iter().sum::<f32>() / channels as f32 * 32768.0).round() as i16;
    let mut samples = Vec::new();
    loop {
        let packet = match reader.next_packet() {
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            packet => packet?,
        };
        // The decoder would turn padding that the header does not declare into noise.
        let declared = |bits| packet.dur * channels as u64 * u64::from(bits) / 8;
        if format
            .bits_per_coded_sample
            .is_some_and(|bits| packet.data.len() as u64 > declared(bits))
        {
            return Err(Error::DecodeError("its samples are larger than its header says"));
        }
        let decoded = decoder.decode(&packet)?;
        let mut frames = SampleBuffer::<f32>::new(decoded.capacity() as u64, *decoded.spec());
        frames.copy_interleaved_ref(decoded);
        samples.extend(frames.samples().chunks(channels).map(mono));
    }
    if samples.is_empty() && size > MAX_EMPTY_FILE_SIZE {
        return Err(Error::DecodeError("its header gives a length of 0"));
    }
    Ok((samples, format.sample_rate.unwrap_or_default()))
}
