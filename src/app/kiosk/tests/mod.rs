mod endurance;
mod faults;
mod files;
mod resuming;
mod visits;
