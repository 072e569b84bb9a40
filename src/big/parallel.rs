//! Fork-join parallelism: runs the two halves of a task on two threads, if the task is long enough.
//!
//! Without the feature `std`, the same functions run sequentially.

#[cfg(not(feature = "std"))]
use self::sequential as backend;
#[cfg(feature = "std")]
use self::threaded as backend;

/// The approximate minimum work that amortises the cost of spawning a thread.
const MIN_NANOS_PER_THREAD: u64 = 500_000;

/// Returns the number of threads to use for a task that takes about `nanos` ns on one core.
pub fn choose_thread_count(nanos: u64) -> usize {
    match nanos / MIN_NANOS_PER_THREAD {
        0 | 1 => 1,
        max_useful => backend::limit_thread_count(max_useful.try_into().unwrap_or(usize::MAX)),
    }
}

/// Returns the results of `task(0, _)` and `task(1, _)`, which run in parallel if
/// `thread_count >= 2`. The second argument is that half's share of `thread_count`.
pub fn join<T: Send>(thread_count: usize, task: impl Fn(usize, usize) -> T + Sync) -> [T; 2] {
    let run_half = |index| task(index, thread_count.div_ceil(2));
    if thread_count < 2 { [0, 1].map(run_half) } else { backend::run_in_parallel(run_half) }
}

#[cfg(feature = "std")]
mod threaded {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::{panic, thread};

    /// The address space that glibc maps to create a new thread's malloc arena.
    const BYTES_PER_THREAD: usize = 128 << 20;

    pub fn limit_thread_count(max_useful: usize) -> usize {
        let thread_count =
            thread::available_parallelism().map_or(1, |cores| cores.get().min(max_useful));
        // Recursive calls of `join` can round the thread count up to a power of two.
        if thread_count > 1 && has_address_space(thread_count.next_power_of_two()) {
            thread_count
        } else {
            1
        }
    }

    /// Returns whether there is address space for `thread_count` malloc arenas. Online judges limit
    /// address space, and a thread without its own arena allocates very slowly.
    ///
    /// The probe spawns one idle thread, whose stack is as large as all the arenas together. That
    /// stack does not come from the allocator, so it is invisible to heap profilers and capped
    /// allocators, and almost none of its pages are touched. But glibc maps it writable, so it
    /// counts as committed memory, unlike the unused part of an arena. If only committed memory is
    /// limited, the probe can therefore give a false negative, and the task runs on one thread.
    fn has_address_space(thread_count: usize) -> bool {
        /// The largest thread count verified so far. glibc reuses arenas for later threads, so a
        /// successful probe need not be repeated.
        static MAX_VERIFIED: AtomicUsize = AtomicUsize::new(0);
        if thread_count > MAX_VERIFIED.load(Relaxed) {
            let builder = |size| thread::Builder::new().stack_size(size);
            let probe =
                thread_count.checked_mul(BYTES_PER_THREAD).map(|size| builder(size).spawn(|| ()));
            if let Some(Ok(probe)) = probe {
                // The probe's stack is released only when the thread is joined.
                drop(probe.join());
                MAX_VERIFIED.fetch_max(thread_count, Relaxed);
            }
        }
        thread_count <= MAX_VERIFIED.load(Relaxed)
    }

    pub fn run_in_parallel<T: Send>(task: impl Fn(usize) -> T + Sync) -> [T; 2] {
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, || task(1));
            let first = task(0);
            let second = match worker {
                Ok(worker) => worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)),
                // If the thread cannot be spawned, fall back to sequential execution.
                Err(_) => task(1),
            };
            [first, second]
        })
    }
}

#[cfg(not(feature = "std"))]
mod sequential {
    pub fn limit_thread_count(_max_useful: usize) -> usize {
        1
    }

    pub fn run_in_parallel<T>(task: impl Fn(usize) -> T) -> [T; 2] {
        [0, 1].map(task)
    }
}
