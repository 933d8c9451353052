//! glibc's allocator holds on to what is freed. A game that frees a whole picture at every change of screen would keep
//! megabytes that it no longer needs.

/// Large blocks go straight back to the system, and the threads share one heap.
pub fn keep_little_in_reserve() {
    #[cfg(target_env = "gnu")]
    // SAFETY: these only set the allocator's own thresholds.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 192 * 1024);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 512 * 1024);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Is worth its time only before a rest.
pub fn release_free_pages() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it gives back only pages that hold nothing.
    unsafe {
        libc::malloc_trim(0);
    }
}
