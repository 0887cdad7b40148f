use super::compare;

const LENGTH: u64 = 5000;

/// The start of a file, which has zeros between the given fields.
fn start(fields: &[(usize, &[u8])]) -> Vec<u8> {
    let mut bytes = vec![0; 1024];
    for &(offset, field) in fields {
        bytes[offset..][..field.len()].copy_from_slice(field);
    }
    bytes
}

fn elf(machine: u16) -> Vec<u8> {
    let table = (LENGTH - 64).to_le_bytes();
    start(&[
        (0, b"\x7fELF\x02\x01\x01"),
        (18, &machine.to_le_bytes()),
        (40, &table),
        (58, &[64, 0, 1]),
    ])
}

fn pe(machine: u16) -> Vec<u8> {
    let section = [1000_u32.to_le_bytes(), (LENGTH as u32 - 1000).to_le_bytes()].concat();
    start(&[
        (0, b"MZ"),
        (0x3c, &[0x80]),
        (0x80, b"PE"),
        (0x84, &machine.to_le_bytes()),
        (0x86, &[1]),
        (0x94, &[240]),
        (0x98, &[0x0b, 0x02]),
        (0x98 + 240 + 16, &section),
    ])
}

fn thin(machine: u8) -> Vec<u8> {
    let segment: &[u8] = &[0x19, 0, 0, 0, 72];
    start(&[
        (0, b"\xcf\xfa\xed\xfe"),
        (4, &[machine, 0, 0, 1]),
        (16, &[1, 0, 0, 0, 72]),
        (32, segment),
        (80, &LENGTH.to_le_bytes()),
    ])
}

fn outcome(library: &[u8], length: u64, own: &[u8]) -> String {
    compare(library, length, own).map_or_else(|error| error.to_string(), |()| "ok".into())
}

#[test]
fn each_format_gives_its_architecture_and_its_length() {
    for (own, other) in [(elf(62), elf(183)), (pe(0x8664), pe(0xaa64)), (thin(7), thin(12))] {
        assert_eq!(outcome(&own, LENGTH, &own), "ok");
        assert_eq!(
            outcome(&other, LENGTH, &own),
            "it is for another architecture (AArch64, 64-bit): build it for x86-64, 64-bit"
        );
        assert!(outcome(&own, LENGTH - 1, &own).contains("at 4999 of at least 5000 bytes"));
        for length in 1..=own.len() {
            let outcome = outcome(&own[..length], length as u64, &own);
            assert!(outcome.contains("truncated"), "{length}: {outcome}");
        }
    }
}

#[test]
fn a_library_for_another_system_is_named() {
    let expected = "it is a library for Linux: build it for Windows";
    assert_eq!(outcome(&elf(62), LENGTH, &pe(0x8664)), expected);
    assert!(outcome(&pe(0x8664), LENGTH, &thin(7)).contains("for Windows: build it for macOS"));
}

#[test]
fn text_that_begins_like_a_library_is_none() {
    let text = "MZ is no library. ".repeat(9).into_bytes();
    for own in [elf(62), pe(0x8664)] {
        assert_eq!(outcome(&text, text.len() as u64, &own), "it is not a shared library");
    }
}

#[test]
fn an_invalid_header_is_not_called_truncated() {
    let mut unknown_class = elf(62);
    unknown_class[4] = 9;
    assert_eq!(outcome(&unknown_class, LENGTH, &elf(62)), "it is not a shared library");
}

#[test]
fn the_running_executable_passes() {
    super::check(&std::env::current_exe().unwrap()).unwrap();
}

#[test]
fn a_fat_library_serves_each_of_its_architectures() {
    let end = (LENGTH as u32).to_be_bytes();
    let fat = start(&[
        (0, b"\xca\xfe\xba\xbe"),
        (7, &[2]),
        (8, &[1, 0, 0, 7]),
        (28, &[1, 0, 0, 12]),
        (40, &end),
    ]);
    assert_eq!([thin(7), thin(12)].map(|own| outcome(&fat, LENGTH, &own)), ["ok", "ok"]);
    assert!(outcome(&fat, LENGTH - 1, &thin(12)).contains("truncated"));
}
