// A stand-in for your engine: cards without abilities, and a few state-based actions.

package main

var knownCards = []string{
	"Plains", "Island", "Swamp", "Mountain", "Forest",
	"Grizzly Bears", "Hill Giant", "Gray Ogre", "Craw Wurm", "Savannah Lions",
}

type player struct {
	life, poison int
	lost         bool
}

type card struct {
	zone                           string
	isToken, isCreature, tapped    bool
	printedPower, printedToughness int
	damage                         int
	plusCounters, minusCounters    int
}

func (c *card) power() int     { return c.printedPower + c.plusCounters - c.minusCounters }
func (c *card) toughness() int { return c.printedToughness + c.plusCounters - c.minusCounters }

type game struct {
	players map[string]*player
	cards   map[string]*card
}

func (g *game) performStateBasedActions() {
	for _, p := range g.players {
		p.lost = p.life <= 0 || p.poison >= 10 // 704.5a, 704.5c
	}
	for id, c := range g.cards {
		if c.zone == "battlefield" && c.isCreature && c.damage >= c.toughness() { // 704.5f, 704.5g
			c.zone, c.tapped = "graveyard", false
			c.damage, c.plusCounters, c.minusCounters = 0, 0, 0
		}
		cancelled := min(c.plusCounters, c.minusCounters) // 704.5q
		c.plusCounters -= cancelled
		c.minusCounters -= cancelled
		if c.isToken && c.zone != "battlefield" { // 704.5d
			delete(g.cards, id)
		}
	}
}
