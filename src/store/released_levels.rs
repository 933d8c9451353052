//! The levels as the first release wrote them into a home folder. An untouched copy gives way to today's level.

use super::File;
use super::document::SIZE_LIMIT;
use crate::rules::digest;

#[rustfmt::skip]
const DIGESTS: [u32; 45] = [
    0x1e3bc547, 0x3b8f9662, 0x777afb98, 0x8b85dd67, 0xc60382a5, 0xfe6bc7e4, 0x0615f653, 0x3ba18fe7, 0x3bbc704e,
    0x553fb801, 0xa0c7629c, 0xe2ba2218, 0x5ff1697d, 0x737b1505, 0xd269f704, 0x5d0f7416, 0xdbb21f55, 0xce689420,
    0xa1b9d87d, 0xf36fe768, 0x22527300, 0xf0a6864c, 0x115839a5, 0x6ae042f4, 0xf268b7fd, 0x3e88e1a1, 0x268ecbaf,
    0xf23536cd, 0x6c9300f4, 0x5a4ade78, 0x015127dc, 0xff5d979c, 0x8e62b348, 0xcfb4cded, 0x0b5ede96, 0xefdf15a1,
    0x37516ab1, 0x7ada543b, 0x265473af, 0xd109f07a, 0xf61f1db3, 0x882968cb, 0x75b65bd7, 0xeca7e126, 0xe39e8f23,
];

/// Line endings do not count, since an unzipper or git may have changed them.
pub fn is_untouched_copy(file: &File) -> bool {
    file.read(SIZE_LIMIT)
        .is_ok_and(|bytes| DIGESTS.contains(&digest(bytes.iter().copied().filter(|&byte| byte != b'\r'))))
}
