//! Runs the probes, and sets the game's figures against the bare scene's.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::ValueEnum;

use super::Failure;
use super::probes::Probe;

const LAUNCHES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Measure {
    Frames,
    Figure,
    MainThread,
    Qualities,
    Launch,
    Game,
    Idle,
    Memory,
}

struct Reading {
    seconds_to_first_line: f64,
    lines: Vec<Vec<f64>>,
}

fn read(probe: Probe) -> Result<Reading, Failure> {
    let name = probe.to_possible_value().ok_or("the probe has no name")?;
    let started = Instant::now();
    let mut command = Command::new(std::env::current_exe()?);
    // Each launch is a first one, with no compiled shaders kept from the last.
    let shader_cache = tempfile::tempdir()?;
    command.args(["probe", name.get_name()]).env("MESA_SHADER_CACHE_DIR", shader_cache.path());
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut reading = Reading { seconds_to_first_line: 0.0, lines: Vec::new() };
    for line in BufReader::new(child.stdout.take().ok_or("the probe has no output")?).lines() {
        if reading.lines.is_empty() {
            reading.seconds_to_first_line = started.elapsed().as_secs_f64();
        }
        reading.lines.push(line?.split(' ').map(str::parse).collect::<Result<_, _>>()?);
    }
    if child.wait()?.success() && !reading.lines.is_empty() {
        Ok(reading)
    } else {
        Err(format!("{probe:?} failed").into())
    }
}

fn median_frame(probe: Probe) -> Result<f64, Failure> {
    Ok(read(probe)?.lines[0][0] * 1000.0)
}

pub fn run(only: &[Measure]) -> Result<(), Failure> {
    for measure in if only.is_empty() { Measure::value_variants() } else { only } {
        match measure {
            Measure::Frames => {
                let (bare, low) = (median_frame(Probe::BareOrbit)?, median_frame(Probe::OrbitLow)?);
                println!(
                    "frame, orbiting: low {low:.1} ms, bare scene {bare:.1} ms, ratio {:.3}",
                    low / bare
                );
            }
            Measure::Figure => {
                let (without, with) =
                    (median_frame(Probe::WithoutFigure)?, median_frame(Probe::WithFigure)?);
                println!(
                    "frame of a move on low: {with:.1} ms with the figure, {without:.1} ms without, ratio {:.2}",
                    with / without
                );
            }
            Measure::MainThread => println!(
                "main thread, orbiting on low: {:.2} ms a frame",
                read(Probe::OrbitLow)?.lines[0][3] * 1000.0
            ),
            Measure::Qualities => {
                let (medium, high) =
                    (median_frame(Probe::OrbitMedium)?, median_frame(Probe::OrbitHigh)?);
                println!("frame, orbiting: medium {medium:.1} ms, high {high:.1} ms");
            }
            Measure::Launch => {
                let mut times = [Vec::new(), Vec::new()];
                for (index, probe) in
                    [[Probe::BareLaunch, Probe::Launch]; LAUNCHES].concat().into_iter().enumerate()
                {
                    times[index % 2].push(read(probe)?.seconds_to_first_line);
                }
                times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
                let [bare, low] = times.map(|times| times[LAUNCHES / 2]);
                println!("launch: low {low:.2} s, bare scene {bare:.2} s, ratio {:.2}", low / bare);
            }
            Measure::Game => {
                let line = read(Probe::WholeGame)?.lines.remove(0);
                let (median, worst, frames) = (line[0] * 1000.0, line[1] * 1000.0, line[2]);
                println!(
                    "a whole game of {frames} frames: median {median:.1} ms, worst {worst:.1} ms, ratio {:.2}",
                    worst / median
                );
            }
            Measure::Idle => println!(
                "while a player thinks: {:.2}% of a core",
                read(Probe::Idle)?.lines[0][0] * 100.0
            ),
            Measure::Memory => {
                for line in read(Probe::Memory)?.lines {
                    println!("after {} games: {:.0} MiB, {} entities", line[0], line[1], line[2]);
                }
            }
        }
    }
    Ok(())
}
