//! Reads a library's architectures and length from its ELF, PE or Mach-O header.

use object::read::elf::FileHeader;
use object::read::macho::{FatArch, MachHeader, MachOFatFile32, Segment};
use object::read::pe::ImageNtHeaders;
use object::{Endianness, FileKind, LittleEndian, ReadRef, elf, macho, pe};
use std::cell::Cell;
use std::ops::Range;

const ELF_MACHINES: [(elf::Machine, &str); 5] = [
    (elf::EM_386, "x86"),
    (elf::EM_ARM, "ARM"),
    (elf::EM_X86_64, "x86-64"),
    (elf::EM_AARCH64, "AArch64"),
    (elf::EM_RISCV, "RISC-V"),
];
const PE_MACHINES: [(pe::Machine, &str); 4] = [
    (pe::IMAGE_FILE_MACHINE_I386, "x86"),
    (pe::IMAGE_FILE_MACHINE_ARMNT, "ARM"),
    (pe::IMAGE_FILE_MACHINE_AMD64, "x86-64"),
    (pe::IMAGE_FILE_MACHINE_ARM64, "AArch64"),
];
const MACH_O_MACHINES: [(macho::CpuType, &str); 3] = [
    (macho::CPU_TYPE_X86, "x86"),
    (macho::CPU_TYPE_X86_64, "x86-64"),
    (macho::CPU_TYPE_ARM64, "AArch64"),
];

pub struct Header {
    /// Only macOS has libraries for more than one architecture.
    pub architectures: Vec<String>,
    /// The least length of the whole file.
    pub length: u64,
}

/// The header is invalid or incomplete. Reading it needed the file's first `bytes_needed` bytes.
pub struct BadHeader {
    pub bytes_needed: u64,
}

pub fn parse(start: &[u8]) -> Result<Header, BadHeader> {
    let bytes_needed = Cell::new(0);
    let file = FileStart { bytes: start, bytes_needed: &bytes_needed };
    let header = match FileKind::parse(file) {
        Ok(FileKind::Elf32) => parse_elf::<elf::FileHeader32<Endianness>>(file).ok(),
        Ok(FileKind::Elf64) => parse_elf::<elf::FileHeader64<Endianness>>(file).ok(),
        Ok(FileKind::Pe32) => parse_pe::<pe::ImageNtHeaders32>(file).ok(),
        Ok(FileKind::Pe64) => parse_pe::<pe::ImageNtHeaders64>(file).ok(),
        Ok(FileKind::MachO64) => parse_mach_o(file).ok(),
        Ok(FileKind::MachOFat32) => parse_fat_mach_o(file).ok(),
        _ => None,
    };
    header.ok_or(BadHeader { bytes_needed: bytes_needed.get() })
}

/// The table of sections is the last thing in an ELF library.
fn parse_elf<Elf: FileHeader>(file: FileStart) -> object::Result<Header> {
    let header = Elf::parse(file)?;
    let endian = header.endian()?;
    let table_size = u64::from(header.e_shentsize(endian)) * u64::from(header.e_shnum(endian));
    let machine = header.e_machine(endian);
    Ok(Header {
        architectures: vec![name(&ELF_MACHINES, machine, machine.0.into(), header.is_type_64())],
        length: table_size.saturating_add(header.e_shoff(endian).into()),
    })
}

fn parse_pe<Pe: ImageNtHeaders>(file: FileStart) -> object::Result<Header> {
    let mut offset = pe::ImageDosHeader::parse(file)?.nt_headers_offset().into();
    let (header, _) = Pe::parse(file, &mut offset)?;
    let machine = header.file_header().machine.get(LittleEndian);
    Ok(Header {
        architectures: vec![name(&PE_MACHINES, machine, machine.0.into(), header.is_type_64())],
        length: header.sections(file, offset)?.max_section_file_offset(),
    })
}

fn parse_mach_o(file: FileStart) -> object::Result<Header> {
    let header = macho::MachHeader64::<LittleEndian>::parse(file, 0)?;
    let mut length = 0;
    for command in header.load_commands(LittleEndian, file, 0)? {
        if let Some((segment, _)) = command?.segment_64()? {
            let (offset, size) = segment.file_range(LittleEndian);
            length = offset.saturating_add(size).max(length);
        }
    }
    Ok(Header { architectures: vec![mach_o_name(header.cputype(LittleEndian))], length })
}

fn parse_fat_mach_o(file: FileStart) -> object::Result<Header> {
    let parts = MachOFatFile32::parse(file)?.arches();
    let ends = parts.iter().map(FatArch::file_range).map(|(offset, size)| offset + size);
    Ok(Header {
        architectures: parts.iter().map(|part| mach_o_name(part.cputype())).collect(),
        length: ends.max().unwrap_or(0),
    })
}

fn mach_o_name(machine: macho::CpuType) -> String {
    name(&MACH_O_MACHINES, machine, machine.0, machine.0 & macho::CPU_ARCH_ABI64 != 0)
}

/// A machine that is not `known` is named by its `number`.
fn name<T: PartialEq>(known: &[(T, &str)], machine: T, number: u32, is_64_bit: bool) -> String {
    let bits = if is_64_bit { 64 } else { 32 };
    match known.iter().find(|(candidate, _)| *candidate == machine) {
        Some((_, name)) => format!("{name}, {bits}-bit"),
        None => format!("machine {number}, {bits}-bit"),
    }
}

/// Notes how far `object` tries to read, since its errors do not tell a short file from a bad one.
#[derive(Clone, Copy)]
struct FileStart<'a> {
    bytes: &'a [u8],
    bytes_needed: &'a Cell<u64>,
}

impl<'a> ReadRef<'a> for FileStart<'a> {
    fn len(self) -> Result<u64, ()> {
        ReadRef::len(self.bytes)
    }

    fn read_bytes_at(self, offset: u64, size: u64) -> Result<&'a [u8], ()> {
        self.bytes_needed.update(|needed| offset.saturating_add(size).max(needed));
        self.bytes.read_bytes_at(offset, size)
    }

    fn read_bytes_at_until(self, range: Range<u64>, delimiter: u8) -> Result<&'a [u8], ()> {
        self.bytes.read_bytes_at_until(range, delimiter)
    }
}
