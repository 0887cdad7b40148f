use crate::{Mixer, SAMPLE_RATE};
use nibbler_plugin_api::Cue;
use nibbler_plugin_api::abi::CUE_LOOP;

fn cue(samples: &[i16], flags: u32) -> Cue {
    Cue { samples: samples.into(), sample_rate: SAMPLE_RATE, volume: 1.0, flags, ..Cue::default() }
}

#[test]
fn sounds_add_up_and_clip_and_a_loop_goes_on_until_it_is_replaced() {
    let mut mixer = Mixer::default();
    for cue in [cue(&[1, 2], CUE_LOOP), cue(&[10, i16::MAX], 0)] {
        mixer.add(cue);
    }
    assert_eq!([(); 4].map(|()| mixer.next_sample()), [11, i16::MAX, 1, 2]);
    mixer.add(cue(&[], CUE_LOOP));
    assert_eq!(mixer.next_sample(), 0);
}

#[test]
fn a_cue_has_its_own_rate_and_volume() {
    let mut mixer = Mixer::default();
    mixer.add(Cue { sample_rate: SAMPLE_RATE / 2, volume: 0.5, ..cue(&[0, 400, 0], 0) });
    assert_eq!([(); 7].map(|()| mixer.next_sample()), [0, 100, 200, 100, 0, 0, 0]);
}

#[test]
fn a_faster_device_gets_more_samples_of_the_same_sound() {
    let mut mixer = Mixer::default();
    mixer.set_sample_rate(2 * SAMPLE_RATE);
    mixer.add(cue(&[0, 400, 0], 0));
    assert_eq!([(); 5].map(|()| mixer.next_sample()), [0, 200, 400, 200, 0]);
}
