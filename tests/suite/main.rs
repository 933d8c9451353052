//! One test program, so that the game is linked only once.

mod boards;
mod campaign;
mod choices;
mod commands;
mod config;
mod cuts;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod desktops;
mod discovery;
mod editor;
mod effects;
mod first_minute;
mod habits;
mod help;
mod keeping;
mod layers;
mod modes;
mod network;
mod older_programs;
mod parsers;
mod pictures;
mod play;
mod puzzles;
mod results;
mod returning;
mod review;
mod rivalry;
mod room;
mod rules;
mod saves;
mod screens;
mod seats;
mod sharing;
mod skins;
mod soak;
mod solver;
mod sounds;
mod specials;
mod support;
mod tile_sets;
mod versus;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod wine;
mod words;
mod workshop;
mod zoom;
