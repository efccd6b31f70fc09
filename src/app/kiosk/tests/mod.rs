mod endurance;
mod faults;
mod files;
mod visits;
