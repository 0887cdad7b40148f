use super::Request;
use nibbler_bots::{Bot, Skill};
use nibbler_engine::snake::{Game, Rules, Ruleset};
use nibbler_engine::{AnyGame, BoardSize, Edges, Level};
use serde_json::{Value, json};
use std::time::Duration;

fn round(ruleset: Ruleset, edges: Edges) -> Game {
    let level = Level::open(BoardSize::new(11, 9).unwrap(), edges);
    Game::new(Rules { ruleset: Some(ruleset), ..Rules::versus(3) }, vec![level], 5).unwrap()
}

fn request(game: &Game) -> String {
    Request::new(game, "id", 0, Duration::from_millis(500)).to_json()
}

#[test]
fn a_request_names_the_ruleset_and_its_settings_as_the_official_engine_does() {
    for (ruleset, edges, expected) in [
        (Ruleset::Standard, Edges::Solid, json!(["standard", "standard", 15, 1, 14, 0])),
        (Ruleset::Standard, Edges::Wrap, json!(["wrapped", "standard", 15, 1, 14, 0])),
        (Ruleset::Royale, Edges::Solid, json!(["royale", "royale", 15, 1, 14, 25])),
        (Ruleset::Royale, Edges::Wrap, json!(["wrapped", "royale", 15, 1, 14, 25])),
        (Ruleset::Constrictor, Edges::Solid, json!(["constrictor", "standard", 0, 0, 14, 0])),
        (
            Ruleset::Constrictor,
            Edges::Wrap,
            json!(["wrapped_constrictor", "standard", 0, 0, 14, 0]),
        ),
    ] {
        let request: Value = serde_json::from_str(&request(&round(ruleset, edges))).unwrap();
        let (game, settings) = (&request["game"], &request["game"]["ruleset"]["settings"]);
        let found = json!([
            game["ruleset"]["name"],
            game["map"],
            settings["foodSpawnChance"],
            settings["minimumFood"],
            settings["hazardDamagePerTurn"],
            settings["royale"]["shrinkEveryNTurns"]
        ]);
        assert_eq!(found, expected);
    }
}

#[test]
fn a_request_that_is_read_gives_the_game_that_it_was_written_from() {
    let state = |game: &Game| {
        let arena = game.arena();
        let living = arena.snakes().iter().filter(|it| it.is_alive());
        let mut snakes: Vec<_> = living
            .map(|it| (it.body().clone(), it.owed(), it.health(), it.heading() as u8))
            .collect();
        snakes[1..].sort();
        let foods = Vec::from_iter(arena.foods().iter().map(|food| food.at));
        let rules = (game.rules().ruleset, game.level().edges, game.tick());
        (snakes, foods, Vec::from_iter(arena.hazards().map(|at| (at, arena.damage_at(at)))), rules)
    };
    let mut hazards = 0;
    for (ruleset, edges) in
        Ruleset::ALL.into_iter().flat_map(|it| [(it, Edges::Solid), (it, Edges::Wrap)])
    {
        let mut any = AnyGame::Snake(round(ruleset, edges).into());
        let mut bots = [0, 1, 2].map(|seat| Bot::new(seat, Skill::Strong));
        while let AnyGame::Snake(game) = &any
            && any.is_alive(0)
            && !any.status().is_over()
        {
            let read: Request = serde_json::from_str(&request(game)).unwrap();
            assert_eq!(state(&read.to_game().unwrap()), state(game));
            hazards += game.arena().hazards().count();
            let commands: Vec<_> = bots.iter_mut().flat_map(|bot| bot.commands(&any)).collect();
            commands.into_iter().for_each(|command| any.apply(command));
            any.advance();
        }
    }
    assert!(hazards > 0);
}
