//! The site's pages, which are made again whenever a stale library score has been measured.

use crate::failure::Failure;
use crate::jobs::{Measured, Measurements};
use crate::storage::{News, Storage};
use boardwright_pages::{Settings, Site};
use boardwright_scores::Score;
use sea_orm::DbErr;
use std::collections::HashMap;
use std::sync::Arc;
use tokio::sync::watch;

type Scores = HashMap<String, Measured>;

pub struct CurrentSite {
    settings: Settings,
    measurements: Arc<Measurements>,
    latest: watch::Sender<Snapshot>,
}

struct Snapshot {
    site: Arc<Site>,
    /// How many of its scores are waiting to be measured.
    stale: usize,
}

impl CurrentSite {
    pub async fn new(settings: Settings, measurements: Arc<Measurements>) -> Result<Self, DbErr> {
        let scores = library_scores(&measurements).await?;
        let latest = watch::Sender::new(Snapshot::new(settings.clone(), &scores));
        Ok(CurrentSite { settings, measurements, latest })
    }

    pub fn get(&self) -> Arc<Site> {
        self.latest.borrow().site.clone()
    }

    /// Never returns.
    pub async fn keep_current(&self, storage: &Storage) {
        let mut news = storage.subscribe();
        while self.latest.borrow().stale > 0 {
            // A failure is logged as it is made, and the next news brings another try.
            let _ = self.renew().await;
            news.wait_for(|news| *news == News::Queue).await;
            news.skip_backlog();
        }
        std::future::pending().await
    }

    async fn renew(&self) -> Result<(), Failure> {
        let (settings, scores) = (self.settings.clone(), library_scores(&self.measurements).await?);
        if count_stale(&scores) != self.latest.borrow().stale {
            let making = tokio::task::spawn_blocking(move || Snapshot::new(settings, &scores));
            self.latest.send_replace(making.await?);
        }
        Ok(())
    }
}

impl Snapshot {
    fn new(settings: Settings, scores: &Scores) -> Snapshot {
        let site = Site::with_scores(settings, |game| {
            Score::new(game, scores[&game.id].score.stored.clone())
        });
        Snapshot { site: site.into(), stale: count_stale(scores) }
    }
}

async fn library_scores(measurements: &Measurements) -> Result<Scores, DbErr> {
    measurements.scores(&Vec::from_iter(boardwright_library::ids().map(str::to_owned))).await
}

fn count_stale(scores: &Scores) -> usize {
    scores.values().filter(|it| it.score.is_stale() && it.problem.is_none()).count()
}
