//! Where the letters of other scripts lie on the keyboard. Most terminals send only the letter.

/// The letter keys of a US keyboard, row by row, and the comma and the full stop.
const LATIN: &str = "qwertyuiop asdfghjkl zxcvbnm,.";

/// What each of those keys types in a standard layout. A space marks a key that has no entry.
const LAYOUTS: [&str; 7] = [
    // Russian
    "йцукенгшщз фывапролд ячсмитьбю",
    // Ukrainian and Belarusian, where they differ from Russian
    "        ў   і",
    // Greek
    " ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    // Hebrew
    "  קראטוןםפ שדגכעיחלך זסבהנמצתץ",
    // Arabic
    "ضصثقفغعهخح شسيبلاتنم ئءؤر ىةوز",
    // Persian, where it differs from Arabic
    "             ی",
    // Thai
    "ๆไำพะัีรนย ฟหกดเ้่าส ผปแอิืทมใ",
];

/// The Latin character on the key that types `letter`, which is in lower case.
pub fn latin_on_same_key(letter: char) -> Option<char> {
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
    keys.find(|&(typed, _)| typed == letter && typed != ' ').map(|(_, latin)| latin)
}
