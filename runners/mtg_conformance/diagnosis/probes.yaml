# The smallest games that show whether an adapter translates rightly. A title names a check, and `why` is
# the mend. With the tag `any-verdict`, only an error counts against the adapter.
id: plain-board
title: a plain board is placed and read back
why: Report every player and object of the position under the id that it came with, in its zone.
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Forest]}
expect: {objects: {Grizzly Bears: {zone: battlefield}}}
---
id: every-zone
title: zones, life, tapping and damage are placed as given
why: Start each `place` from a new game, and copy every key of each player and object into the engine.
editions: {from: 2000}
start: {step: main2, active: bob}
players:
  alice: {life: 7, battlefield: [{card: Grizzly Bears, tapped: true, damage: 1}], hand: [Forest]}
  bob: {poison: 2, graveyard: [Grizzly Bears], exile: [Forest], library: [Forest, Grizzly Bears]}
expect: {players: {alice: {battlefield: 1}}}
---
id: begin
title: "`place` performs no state-based action, and `begin` does"
why: Leave the board as given until the action `begin`, then run to the first priority.
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, damage: 2}]}
  bob: {}
expect: {objects: {Grizzly Bears: {zone: graveyard}}}
---
id: unknown-card
title: an unknown card is survived
why: Reply `unsupported` to a card that the engine lacks, with the card's name as `missing`.
tags: [any-verdict]
editions: {from: 2000}
players:
  alice: {battlefield: [A Card That Nobody Printed]}
  bob: {}
expect: {result: ongoing}
---
id: tokens
title: tokens are placed
why: Make a token from the facts in `card.faces`, and report it under its id.
editions: {from: 2000}
players:
  alice: {battlefield: [{token: {name: Insect, types: [Creature], subtypes: [Insect], colors: [green], pt: 1/2}}]}
  bob: {}
expect: {objects: {Insect: {pt: 1/2}}}
---
id: keywords
title: keywords are spelled as in a case
why: Report a keyword in lower case, with spaces and without its cost or number.
tags: [any-verdict]
editions: {from: 2000}
players:
  alice: {battlefield: [White Knight]}
  bob: {}
expect: {objects: {White Knight: {has: [first strike, protection from black]}}}
---
id: counters
title: counters are placed
why: Spell the kinds of counter as the position does, both ways.
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
  bob: {}
expect: {objects: {Grizzly Bears: {pt: 4/4, counters: {+1/+1: 2}}}}
---
id: attachments
title: attachments are placed
why: Attach each permanent once every object of the position exists.
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Holy Strength, attached_to: Grizzly Bears}, Grizzly Bears]}
  bob: {}
expect: {objects: {Holy Strength: {attached_to: Grizzly Bears}}}
---
id: mana-pool
title: mana is placed in a pool
why: Report a pool as letters from WUBRGC, one for each mana.
editions: {from: 2000}
players:
  alice: {mana: RRG}
  bob: {}
expect: {players: {alice: {mana: RRG}}}
---
id: abort
title: a question that gets no answer is survived
why: After `abort`, drop the action, reply `aborted`, and be ready for the next `place`.
tags: [any-verdict]
editions: {from: 2014}
players:
  alice: {battlefield: [Jasmine Boreal, {card: Jasmine Boreal, tapped: true}]}
  bob: {}
expect: {result: ongoing}
---
id: pass
title: a pass hands priority on
why: Make exactly one pass for each action `pass`, and report `priority` as a player's id.
editions: {from: 2000}
players: {alice: {}, bob: {}}
script: [{pass: alice}]
expect: {step: main1, priority: bob}
---
id: refusal
title: a land is played, and an illegal play is refused
why: Reply `refused` when the engine rejects an action, and leave the game as it was.
editions: {from: 2000}
players:
  alice: {hand: [Forest, Plains]}
  bob: {}
script: [{play: Forest}, {play: Plains, illegal: true}]
expect: {objects: {Forest: {zone: battlefield}, Plains: {zone: hand}}}
---
id: cast
title: a spell is reported on the stack, and keeps its card's id
why: Give a stack entry a fresh id and its card's id as `source`, and report the card in the zone `stack`.
editions: {from: 2000}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {}
script:
  - cast: Grizzly Bears
  - expect: {stack: [Grizzly Bears], priority: alice}
  - resolve: top
expect: {objects: {Grizzly Bears: {zone: battlefield}}}
---
id: attack
title: attackers are asked for
why: Put the declaration to the runner as a question of the kind `attack`.
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
script: [{attack: [Grizzly Bears]}, {advance: main2}]
expect: {players: {bob: {life: 18}}}
