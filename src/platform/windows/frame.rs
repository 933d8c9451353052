//! The window's place on the desktop: its position and size, maximising, and full screen.

use crate::gfx::{Point, Rect};
use crate::store::WindowPlace;
use std::ptr;
use windows_sys::Win32::Foundation::{HWND, LPARAM, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    EnumDisplayMonitors, GetMonitorInfoW, HDC, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

fn to_rect(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left, top, right - left, bottom - top)
}

fn describe(monitor: HMONITOR) -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the struct states its own size, and stays zero if the monitor has gone.
    unsafe { GetMonitorInfoW(monitor, &mut info) };
    info
}

/// The part of each monitor that the taskbar leaves free. The primary monitor comes first.
pub fn monitors() -> Vec<Rect> {
    unsafe extern "system" fn add(monitor: HMONITOR, _: HDC, _: *mut RECT, list: LPARAM) -> i32 {
        // SAFETY: `list` is the vector below, which nothing else uses during the call.
        let (list, info) = (unsafe { &mut *(list as *mut Vec<Rect>) }, describe(monitor));
        list.insert(if info.dwFlags & MONITORINFOF_PRIMARY != 0 { 0 } else { list.len() }, to_rect(info.rcWork));
        1
    }
    let mut list = Vec::new();
    // SAFETY: the callback is called only before this returns.
    unsafe { EnumDisplayMonitors(ptr::null_mut(), ptr::null(), Some(add), &raw mut list as LPARAM) };
    list
}

/// The size of a window with its frame, given the size inside.
pub fn outer_size((right, bottom): Point) -> Point {
    let mut area = RECT { left: 0, top: 0, right, bottom };
    // SAFETY: it only changes `area`.
    unsafe { AdjustWindowRect(&mut area, WS_OVERLAPPEDWINDOW, 0) };
    (to_rect(area).w, to_rect(area).h)
}

pub struct Frame {
    window: HWND,
    /// The style and the place to go back to from full screen.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

impl Frame {
    pub fn new(window: HWND, place: WindowPlace) -> Frame {
        let mut frame = Frame { window, windowed: None };
        let mut placement = frame.placement();
        if let (Some((left, top)), Some((width, height))) = (place.position, place.size.map(outer_size)) {
            placement.rcNormalPosition = RECT { left, top, right: left + width, bottom: top + height };
        }
        let shown = if place.maximised { SW_SHOWMAXIMIZED as u32 } else { placement.showCmd };
        // SAFETY: the window is alive, and the struct states its own size.
        unsafe {
            // Maximising fills the monitor that the window is on, so the window has to be moved there first.
            SetWindowPlacement(window, &placement);
            SetWindowPlacement(window, &WINDOWPLACEMENT { showCmd: shown, ..placement });
        }
        if place.full_screen {
            frame.toggle_full_screen();
        }
        frame
    }

    fn placement(&self) -> WINDOWPLACEMENT {
        let mut placement = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        // SAFETY: the struct states its own size, and stays zero if the window has gone.
        unsafe { GetWindowPlacement(self.window, &mut placement) };
        placement
    }

    /// minifb misses a size that comes before its first update, as a "Run maximised" shortcut's does.
    pub fn inner_size(&self) -> Point {
        let mut area = RECT::default();
        // SAFETY: it only changes `area`.
        unsafe { GetClientRect(self.window, &mut area) };
        (area.right, area.bottom)
    }

    /// `None` once the window has been destroyed.
    pub fn place(&self) -> Option<WindowPlace> {
        let placement = self.windowed.map_or_else(|| self.placement(), |(_, placement)| placement);
        let (area, border) = (to_rect(placement.rcNormalPosition), outer_size((0, 0)));
        let maximised = match placement.showCmd as i32 {
            SW_SHOWMINIMIZED => placement.flags & WPF_RESTORETOMAXIMIZED != 0,
            shown => shown == SW_SHOWMAXIMIZED,
        };
        let (position, size) = (Some((area.x, area.y)), Some((area.w - border.0, area.h - border.1)));
        (!area.is_empty()).then_some(WindowPlace { position, size, maximised, full_screen: self.windowed.is_some() })
    }

    pub fn toggle_full_screen(&mut self) {
        let window = self.window;
        // SAFETY: the window is alive, and the placement states its own size.
        unsafe {
            if let Some((style, placement)) = self.windowed.take() {
                // The window goes back to its normal size first, because Windows will not maximise one twice.
                SetWindowLongW(window, GWL_STYLE, style & !(WS_MAXIMIZE as i32));
                SetWindowPlacement(window, &WINDOWPLACEMENT { showCmd: SW_SHOWNORMAL as u32, ..placement });
                SetWindowPlacement(window, &placement);
                SetWindowPos(window, HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
            } else {
                let style = GetWindowLongW(window, GWL_STYLE);
                let Rect { x, y, w, h } =
                    to_rect(describe(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST)).rcMonitor);
                self.windowed = Some((style, self.placement()));
                SetWindowLongW(window, GWL_STYLE, style & !((WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) as i32));
                SetWindowPos(window, HWND_TOP, x, y, w, h, SWP_FRAMECHANGED);
            }
        }
    }
}
