//! All `unsafe` and platform code: limits, signals and the measuring of processes.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub use os::{adopt_orphans, kill_orphans, sample, waits_on_a_pipe};

/// What a process has used so far.
#[derive(Default)]
pub struct UsedSoFar {
    pub cpu: Duration,
    /// The kernel's part of that. It is known once the process has ended.
    pub system: Duration,
    pub memory_kib: u64,
    /// A thread is running or waiting for a core, as opposed to sleeping or blocked.
    pub runnable: bool,
}

/// Gives the command's process a stack of `stack_bytes` and files of at most `file_bytes`.
///
/// This also makes the spawn a fork. A child of `posix_spawn` shares our memory until it
/// execs, and the kernel would report our peak as its own.
pub fn set_limits(command: &mut Command, stack_bytes: u64, file_bytes: u64) {
    let apply = move || {
        for (resource, wanted) in [
            (libc::RLIMIT_STACK, stack_bytes),
            (libc::RLIMIT_FSIZE, file_bytes),
            (libc::RLIMIT_CORE, os::NO_CORE_DUMP),
        ] {
            let mut limit = libc::rlimit {
                rlim_cur: 0,
                rlim_max: 0,
            };
            // SAFETY: both calls are given a valid `rlimit`.
            unsafe {
                libc::getrlimit(resource, &mut limit);
                limit.rlim_cur = limit.rlim_max.min(wanted);
                libc::setrlimit(resource, &limit);
            }
        }
        Ok(())
    };
    // SAFETY: the closure makes plain system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(apply) };
}

/// The bytes that are free on the disk that holds `folder`, unless that disk does not say.
pub fn free_bytes(folder: &Path) -> Option<u128> {
    let path = std::ffi::CString::new(folder.as_os_str().as_bytes()).ok()?;
    // SAFETY: all zeroes are a valid `statvfs`, and both pointers are valid.
    let disk = unsafe {
        let mut disk: libc::statvfs = std::mem::zeroed();
        (libc::statvfs(path.as_ptr(), &mut disk) == 0).then_some(disk)?
    };
    (disk.f_blocks > 0).then(|| u128::from(disk.f_bavail) * u128::from(disk.f_frsize))
}

/// Whether whoever started us chose to ignore a signal, as `nohup` does.
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeroes are a valid `sigaction`, and a null new action changes nothing.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// The local time, as `14:05:09`.
pub fn time_of_day() -> String {
    // SAFETY: all zeroes are a valid `tm`, a null is allowed for `time`, and the other pointers are valid.
    let now = unsafe {
        let mut now: libc::tm = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut now);
        now
    };
    format!("{:02}:{:02}:{:02}", now.tm_hour, now.tm_min, now.tm_sec)
}

pub fn signal_process(pid: u32, signal: i32) {
    // SAFETY: no memory is passed. A process that is already gone is no error to us.
    unsafe { libc::kill(pid as i32, signal) };
}

pub fn signal_group(leader: u32, signal: i32) {
    // SAFETY: no memory is passed. A group that is already gone is no error to us.
    unsafe { libc::killpg(leader as i32, signal) };
}

/// Sends two open files to the process at the other end of a socket.
pub fn send_files(socket: &UnixStream, files: [RawFd; 2]) -> io::Result<()> {
    // SAFETY: the message has room for one header with two descriptors.
    with_message(|message| unsafe {
        let header = libc::CMSG_FIRSTHDR(message);
        (*header).cmsg_level = libc::SOL_SOCKET;
        (*header).cmsg_type = libc::SCM_RIGHTS;
        (*header).cmsg_len = libc::CMSG_LEN(TWO_DESCRIPTORS) as _;
        libc::CMSG_DATA(header)
            .cast::<[RawFd; 2]>()
            .write_unaligned(files);
        (libc::sendmsg(socket.as_raw_fd(), message, 0) == 1).then_some(())
    })
}

/// Takes the files that `send_files` has sent.
pub fn receive_files(socket: &UnixStream) -> io::Result<[OwnedFd; 2]> {
    // SAFETY: the header is read only if the kernel has filled it, and the descriptors are new.
    with_message(|message| unsafe {
        let has_arrived = libc::recvmsg(socket.as_raw_fd(), message, 0) == 1;
        let header = libc::CMSG_FIRSTHDR(message)
            .as_ref()
            .filter(|_| has_arrived)?;
        (header.cmsg_len as u64 == u64::from(libc::CMSG_LEN(TWO_DESCRIPTORS))).then(|| {
            let files = libc::CMSG_DATA(header)
                .cast::<[RawFd; 2]>()
                .read_unaligned();
            files.map(|file| {
                libc::fcntl(file, libc::F_SETFD, libc::FD_CLOEXEC);
                OwnedFd::from_raw_fd(file)
            })
        })
    })
}

const TWO_DESCRIPTORS: u32 = size_of::<[RawFd; 2]>() as u32;

/// Lends out a message of one byte that has room for two descriptors.
fn with_message<T>(transfer: impl FnOnce(&mut libc::msghdr) -> Option<T>) -> io::Result<T> {
    let mut byte = 0_u8;
    let mut data = libc::iovec {
        iov_base: (&raw mut byte).cast(),
        iov_len: 1,
    };
    let mut control = [0_u64; 8];
    // SAFETY: all zeroes are a valid `msghdr`.
    let mut message: libc::msghdr = unsafe { std::mem::zeroed() };
    message.msg_iov = &raw mut data;
    message.msg_iovlen = 1;
    message.msg_control = control.as_mut_ptr().cast();
    // SAFETY: it only computes a size.
    message.msg_controllen = unsafe { libc::CMSG_SPACE(TWO_DESCRIPTORS) } as _;
    transfer(&mut message).ok_or_else(io::Error::last_os_error)
}

/// The raw wait status and the total use of a child that has ended.
pub fn reap(pid: u32, block: bool) -> Option<(i32, UsedSoFar)> {
    let flags = if block { 0 } else { libc::WNOHANG };
    let mut status = 0;
    // SAFETY: all zeroes are a valid `rusage`, and both pointers are valid.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(pid as i32, &mut status, flags, &mut usage) > 0).then_some(usage)?
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let total = UsedSoFar {
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        system: duration(usage.ru_stime),
        memory_kib: usage.ru_maxrss as u64 / os::MAXRSS_PER_KIB,
        runnable: false,
    };
    Some((status, total))
}

/// Waits until one of `fds` can be read or is closed, and says which. A negative one is skipped.
pub fn wait_readable<const N: usize>(
    fds: [RawFd; N],
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut polled = fds.map(|fd| libc::pollfd {
        fd,
        events: libc::POLLIN,
        revents: 0,
    });
    let timeout = timeout.map_or(-1, |timeout| timeout.as_millis() as i32);
    // SAFETY: the pointer and the length are those of `polled`.
    while unsafe { libc::poll(polled.as_mut_ptr(), N as libc::nfds_t, timeout) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(polled.map(|fd| fd.revents != 0))
}

#[cfg(target_os = "linux")]
mod os {
    use super::{Duration, UsedSoFar};
    use std::fs;

    pub const MAXRSS_PER_KIB: u64 = 1;
    /// Where dumps are piped to a handler, Linux ignores a limit of 0 and honours one of 1.
    pub const NO_CORE_DUMP: u64 = 1;

    pub fn waits_on_a_pipe(pid: u32) -> bool {
        fs::read_to_string(format!("/proc/{pid}/wchan")).is_ok_and(|call| call.contains("pipe"))
    }

    pub fn sample(pid: u32) -> Option<UsedSoFar> {
        // The fields of proc_pid_stat(5), from the third on: the name may hold spaces.
        let fields = |path: String| -> Option<Vec<String>> {
            let text = String::from_utf8_lossy(&fs::read(path).ok()?).into_owned();
            Some(
                text.rsplit_once(") ")?
                    .1
                    .split(' ')
                    .map(Into::into)
                    .collect(),
            )
        };
        let process = fields(format!("/proc/{pid}/stat"))?;
        let number = |field: usize| process.get(field - 3)?.parse::<u64>().ok();
        let mut threads = fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten();
        // SAFETY: no memory is passed.
        let [ticks_per_second, page_bytes] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
            .map(|name| unsafe { libc::sysconf(name) } as u64);
        Some(UsedSoFar {
            cpu: Duration::from_millis((number(14)? + number(15)?) * 1000 / ticks_per_second),
            system: Duration::ZERO,
            memory_kib: number(24)? * page_bytes / 1024,
            runnable: threads.any(|thread| {
                fields(format!("{}/stat", thread.path().display())).is_some_and(|f| f[0] == "R")
            }),
        })
    }

    /// Makes us the parent of orphaned descendants, even those that left their process group.
    pub fn adopt_orphans() {
        // SAFETY: no memory is passed.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
    }

    /// Kills and reaps every child that is left.
    pub fn kill_orphans() {
        // SAFETY: a null status is allowed. The call fails once there are no children.
        while unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } >= 0 {
            let Ok(children) = fs::read_to_string("/proc/thread-self/children") else {
                return;
            };
            for pid in children.split_whitespace().flat_map(str::parse::<u32>) {
                // SAFETY: no memory is passed, and the id of an unreaped child is not reused.
                if unsafe { libc::kill(pid as i32, libc::SIGKILL) } != 0 {
                    return;
                }
                super::reap(pid, true);
            }
        }
    }
}

#[cfg(target_os = "macos")]
mod os {
    use super::{Duration, UsedSoFar};

    pub const MAXRSS_PER_KIB: u64 = 1024;
    pub const NO_CORE_DUMP: u64 = 0;

    /// macOS does not tell.
    pub fn waits_on_a_pipe(_pid: u32) -> bool {
        false
    }

    unsafe extern "C" {
        fn mach_timebase_info(numerator_and_denominator: *mut [u32; 2]) -> i32;
    }

    pub fn sample(pid: u32) -> Option<UsedSoFar> {
        let size = size_of::<libc::proc_taskinfo>() as i32;
        let mut timebase = [1, 1];
        // SAFETY: all zeroes are a valid `proc_taskinfo`, and the buffers have the stated sizes.
        let task = unsafe {
            let mut task: libc::proc_taskinfo = std::mem::zeroed();
            mach_timebase_info(&mut timebase);
            let buffer = (&raw mut task).cast();
            let filled = libc::proc_pidinfo(pid as i32, libc::PROC_PIDTASKINFO, 0, buffer, size);
            (filled == size).then_some(task)?
        };
        let ticks = task.pti_total_user + task.pti_total_system;
        Some(UsedSoFar {
            cpu: Duration::from_nanos(ticks * u64::from(timebase[0]) / u64::from(timebase[1])),
            system: Duration::ZERO,
            memory_kib: task.pti_resident_size / 1024,
            runnable: task.pti_numrunning > 0,
        })
    }

    // macOS hands orphans to launchd, so only the process group can be killed.
    pub fn adopt_orphans() {}
    pub fn kill_orphans() {}
}
