//! Intervals, ratings and a sequential test, all at a confidence of 95%.

use std::cmp::Ordering;

const Z: f64 = 1.959_964;
/// How much likelier the games must be between unequal players than between equal ones. Equal players
/// ever get there in at most one run of this many, however often they are looked at.
const DECISIVE_ODDS: f64 = 20.0;

/// One player's games against another.
#[derive(Default)]
pub struct Score {
    wins: f64,
    losses: f64,
    draws: f64,
    /// The logarithm of those odds, with any chance of a win as likely as any other.
    evidence: f64,
}

impl Score {
    pub fn add(&mut self, result: Ordering) {
        let decided = self.wins + self.losses;
        let count = match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Less => &mut self.losses,
            Ordering::Equal => return self.draws += 1.0,
        };
        *count += 1.0;
        self.evidence += (2.0 * *count / (decided + 2.0)).ln();
    }

    /// 0 for this player and 1 for the other, once the games show which is the better.
    pub fn leader(&self) -> Option<usize> {
        (self.evidence >= DECISIVE_ODDS.ln()).then_some(usize::from(self.losses > self.wins))
    }

    /// The difference in Elo points. One more draw keeps it finite.
    pub fn rating(&self) -> f64 {
        elo((self.points() + 0.5) / (self.games() + 1.0))
    }

    /// An end is infinite if every game went that way.
    pub fn rating_interval(&self) -> [f64; 2] {
        interval(self.points(), self.games()).map(elo)
    }

    fn points(&self) -> f64 {
        self.wins + self.draws / 2.0
    }

    fn games(&self) -> f64 {
        self.wins + self.losses + self.draws
    }
}

/// Wilson's interval for a share, which holds for none and for all too.
pub fn interval(part: f64, whole: f64) -> [f64; 2] {
    let lower = |part: f64| {
        let reach = Z * (part * (whole - part) / whole + Z * Z / 4.0).sqrt();
        if part > 0.0 { (part + Z * Z / 2.0 - reach) / (whole + Z * Z) } else { 0.0 }
    };
    [lower(part), 1.0 - lower(whole - part)]
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;
    use nibbler_bots::Random;

    fn score(wins: usize, losses: usize) -> Score {
        let mut score = Score::default();
        (0..wins + losses).for_each(|game| score.add(wins.cmp(&game).then(Ordering::Less)));
        score
    }

    #[test]
    fn an_interval_has_a_width_even_for_no_wins_and_for_no_games() {
        let percents = |part, whole| interval(part, whole).map(|it| (1000.0 * it).round() / 10.0);
        assert_eq!(percents(0.0, 20.0), [0.0, 16.1]);
        assert_eq!(percents(20.0, 20.0), [83.9, 100.0]);
        assert_eq!(percents(50.0, 100.0), [40.4, 59.6]);
        assert_eq!(percents(0.0, 0.0), [0.0, 100.0]);
    }

    #[test]
    fn a_rating_is_finite_and_lies_in_its_interval() {
        assert_eq!(score(7500, 2500).rating().round(), 191.0);
        let (rating, [least, most]) = (score(0, 20).rating(), score(0, 20).rating_interval());
        assert_eq!([least, rating.round(), most.round()], [f64::NEG_INFINITY, -645.0, -287.0]);
    }

    #[test]
    fn equal_players_are_seldom_told_apart_and_unequal_ones_nearly_always() {
        let leaders = |percent: usize| {
            let mut counts = [0; 2];
            for seed in 0..400 {
                let (mut random, mut score) = (Random::new(seed), Score::default());
                let leader = (0..1000).find_map(|_| {
                    score.add(percent.cmp(&random.below(100)).then(Ordering::Less));
                    score.leader()
                });
                leader.into_iter().for_each(|leader| counts[leader] += 1);
            }
            counts
        };
        assert!(leaders(50).iter().sum::<u32>() <= 20, "{:?}", leaders(50));
        assert!(leaders(60)[0] >= 390 && leaders(40)[1] >= 390);
        assert_eq!([score(7, 0), score(8, 0)].map(|it| it.leader()), [None, Some(0)]);
    }
}
