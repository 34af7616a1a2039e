//! How much of each game is new ground.

/// For each game, given as its positions, the share of them that its nearest neighbour lacks. A
/// position counts once however often it recurs. A game with no positions has no answer.
pub fn novelties(games: &[&[u64]]) -> Vec<Option<f64>> {
    let mut visits: Vec<(u64, usize)> = (games.iter().enumerate())
        .flat_map(|(game, positions)| positions.iter().map(move |&position| (position, game)))
        .collect();
    visits.sort_unstable();
    visits.dedup();

    // Only games that meet in a position are ever compared. The diagonal counts a game's own.
    let mut shared = vec![vec![0u32; games.len()]; games.len()];
    for visitors in visits.chunk_by(|a, b| a.0 == b.0) {
        for &(_, game) in visitors {
            for &(_, other) in visitors {
                shared[game][other] += 1;
            }
        }
    }
    (shared.into_iter().enumerate())
        .map(|(game, mut with)| {
            let own = std::mem::take(&mut with[game]);
            let nearest = with.into_iter().max().unwrap_or(0);
            (own > 0).then(|| f64::from(own - nearest) / f64::from(own))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn a_game_is_held_against_its_one_nearest_neighbour() {
        let found = novelties(&[&[1, 2, 3, 4], &[1, 2, 5, 5, 5], &[3, 9], &[], &[3, 9]]);
        assert_eq!(found, [Some(0.5), Some(1.0 / 3.0), Some(0.0), None, Some(0.0)]);
    }

    #[test]
    fn the_index_agrees_with_comparing_every_pair() {
        let mut random = fastrand::Rng::with_seed(1);
        let games: Vec<Vec<u64>> =
            (1..40).map(|length| (0..length).map(|_| random.u64(..60)).collect()).collect();
        let sets: Vec<HashSet<_>> = games.iter().map(|game| game.iter().collect()).collect();
        let found = novelties(&games.iter().map(Vec::as_slice).collect::<Vec<_>>());
        for (index, set) in sets.iter().enumerate() {
            let others = sets.iter().enumerate().filter(|&(other, _)| other != index);
            let fewest = others.map(|(_, other)| set.difference(other).count()).min().unwrap();
            assert_eq!(found[index], Some(fewest as f64 / set.len() as f64));
        }
    }
}
