use super::tick_clock::TickClock;
use nibbler_backend::Time;
use std::time::Duration;

#[test]
fn a_key_pressed_at_any_moment_reaches_the_server_before_its_step() {
    for (tick, trip) in [(120, 100), (120, 200), (33, 100), (50, 40)] {
        let (start, ms) = (Time::default(), Duration::from_millis);
        // Step n runs at 1000 + n x tick, and arrives half a round trip later.
        let mut tick_clock = TickClock::new(ms(tick));
        tick_clock.set_forecast(Some((0, start + ms(1000 + trip / 2))));
        tick_clock.set_round_trip(ms(trip));
        for now in 0..3000_u64 {
            tick_clock.advance(start + ms(now));
            let confirmed = (now + tick).saturating_sub(1000 + trip / 2) / tick;
            let runs = 1000 + u64::from(tick_clock.horizon(confirmed as u32)) * tick;
            assert!(
                now + trip / 2 < runs && runs <= (now + trip / 2 + 2 * tick + 15).max(1000),
                "{tick} {trip} {now}"
            );
        }
    }
}
