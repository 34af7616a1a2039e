//! How many of something may be in hand at once.

use super::Client;
use crate::failure::Failure;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

#[derive(Clone)]
pub struct Places {
    in_all: usize,
    each: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    by: HashMap<Client, usize>,
}

/// Given back when dropped.
pub struct Place {
    places: Places,
    client: Client,
}

impl Places {
    pub fn new(in_all: usize, each: usize) -> Places {
        Places { in_all, each, taken: Arc::default() }
    }

    pub fn take(&self, client: Client) -> Result<Place, Failure> {
        let mut taken = self.lock();
        if taken.by.get(&client).is_some_and(|&held| held >= self.each) {
            return Err(Failure::rate_limited(Duration::from_secs(1)));
        }
        if taken.in_all >= self.in_all {
            return Err(Failure::busy());
        }
        taken.in_all += 1;
        *taken.by.entry(client).or_default() += 1;
        Ok(Place { places: self.clone(), client })
    }

    pub fn taken(&self) -> usize {
        self.lock().in_all
    }

    fn lock(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = self.places.lock();
        taken.in_all -= 1;
        if let Some(held @ 2..) = taken.by.remove(&self.client) {
            taken.by.insert(self.client, held - 1);
        }
    }
}
