// An adapter for mtg-conformance. It translates between the runner and an engine, and needs no module.
package main

import (
	"slices"
	"strconv"
)

// Position holds what the toy needs of one. Add the fields that your engine needs, here and in Action.
type Position struct {
	Step, Active string
	Players      []struct {
		ID           string
		Life, Poison int
	}
	Objects []PlacedObject
}

// PlacedObject is a card or token of the position.
type PlacedObject struct {
	ID, Zone, Owner, Controller string
	Token, Tapped               bool
	Damage                      int
	Counters                    map[string]int
	Card                        struct {
		Name  string
		Faces []struct {
			Supertypes, Types, Keywords []string
			Power, Toughness            string
		}
	}
}

// Action is what a player does.
type Action struct {
	Kind, Player, Object string
	Targets              []string
}

type adapter struct {
	position Position
	game     game
}

func main() {
	Serve[Position, Action](&adapter{})
}

func (a *adapter) Describe() any {
	// YOUR ENGINE: its name, and what it can do. Add "pass", "cast", "attack" and so on as it grows.
	return Object{
		"name": "toy", "version": "0.1", "protocol": 1,
		"editions": []string{"2026"}, "features": []string{"tokens", "counters"},
	}
}

func (a *adapter) Place(position Position) (any, error) {
	// YOUR ENGINE: start a new game in this position. Fire no triggers and do no state-based actions.
	a.position, a.game = position, game{map[string]*player{}, map[string]*card{}}
	for _, placed := range position.Players {
		a.game.players[placed.ID] = &player{life: placed.Life, poison: placed.Poison}
	}
	for _, placed := range position.Objects {
		made, err := makeCard(placed)
		if err != nil {
			return nil, err
		}
		a.game.cards[placed.ID] = made
	}
	return a.observe(), nil
}

func (a *adapter) Act(action Action, ask Ask) (any, error) {
	// YOUR ENGINE: take the action, and run until a player has priority or the game is over.
	// Return Refused("why") if it is illegal. Put every decision to the runner, for instance:
	//   var kept []string
	//   err := ask(Object{"kind": "keep", "by": "p1", "options": []string{"c1", "c2"}, "min": 1, "max": 1}, &kept)
	if action.Kind != "begin" {
		return nil, Unsupported{"the engine cannot " + action.Kind, action.Kind}
	}
	a.game.performStateBasedActions()
	return a.observe(), nil
}

func (a *adapter) observe() Object {
	// YOUR ENGINE: read the game back. Leave out what it cannot report; never guess.
	// A nil slice or map is sent as null, which means "not reported" and not "empty".
	players, objects, left := []Object{}, []Object{}, []string{}
	for _, placed := range a.position.Players {
		p := a.game.players[placed.ID]
		players = append(players, Object{"id": placed.ID, "life": p.life, "poison": p.poison, "lost": p.lost})
		if !p.lost {
			left = append(left, placed.ID)
		}
	}
	for _, placed := range a.position.Objects {
		if c, exists := a.game.cards[placed.ID]; exists {
			objects = append(objects, observeCard(placed, c))
		}
	}
	var priority, result any = nil, "draw"
	if len(left) > 1 {
		priority, result = a.position.Active, "ongoing"
	} else if len(left) == 1 {
		result = Object{"winner": left[0]}
	}
	return Object{
		"turn": 0, "step": a.position.Step, "active": a.position.Active, "priority": priority,
		"result": result, "players": players, "objects": objects, "stack": []Object{},
	}
}

func makeCard(placed PlacedObject) (*card, error) {
	name := placed.Card.Name
	if len(placed.Card.Faces) == 0 || (!placed.Token && !slices.Contains(knownCards, name)) {
		return nil, Unsupported{"the engine does not know " + name, name}
	}
	face := placed.Card.Faces[0]
	isPlain := len(face.Keywords)+len(face.Supertypes) == 0 && slices.Equal(face.Types, []string{"Creature"})
	if placed.Token && !isPlain {
		return nil, Unsupported{"the engine knows only plain creature tokens", name + " token"}
	}
	for kind := range placed.Counters {
		if kind != "+1/+1" && kind != "-1/-1" {
			return nil, Unsupported{"the engine does not know " + kind + " counters", kind + " counters"}
		}
	}
	power, _ := strconv.Atoi(face.Power)
	toughness, _ := strconv.Atoi(face.Toughness)
	return &card{
		zone: placed.Zone, isToken: placed.Token, isCreature: face.Power != "", tapped: placed.Tapped,
		printedPower: power, printedToughness: toughness, damage: placed.Damage,
		plusCounters: placed.Counters["+1/+1"], minusCounters: placed.Counters["-1/-1"],
	}, nil
}

func observeCard(placed PlacedObject, c *card) Object {
	observed := Object{
		"id": placed.ID, "name": placed.Card.Name, "zone": c.zone, "owner": placed.Owner,
		"controller": placed.Owner, "power": nil, "toughness": nil, "tapped": c.tapped, "damage": c.damage,
		"counters": Object{"+1/+1": c.plusCounters, "-1/-1": c.minusCounters},
	}
	if c.zone == "battlefield" {
		observed["controller"] = placed.Controller
	}
	if c.isCreature {
		observed["power"], observed["toughness"] = c.power(), c.toughness()
	}
	return observed
}
