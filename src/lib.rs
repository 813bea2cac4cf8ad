mod game;
mod notation;
mod rulesets;
mod solve;
mod study;
