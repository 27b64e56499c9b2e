# What an adapter does for each newer part of the format. The cards are for the engine to know.
id: convoke
players:
  alice: {battlefield: [2 Mountain, Llanowar Elves, Grizzly Bears, Hill Giant], hand: [Stoke the Flames]}
  bob: {}
script:
  - {cast: Stoke the Flames, targets: [bob], costs: [convoke], pay: [Mountain, Llanowar Elves], illegal: true}
  - {cast: Stoke the Flames, targets: [bob], costs: [convoke], pay: [Mountain, Llanowar Elves, Grizzly Bears, Hill Giant]}
  - resolve: top
expect:
  count: [{zone: battlefield, tapped: true, is: 4}, {name: Mountain, tapped: true, is: 1}]
  players: {bob: {life: 16}}
---
id: delve
players:
  alice: {battlefield: [4 Swamp], graveyard: [3 Shock, Forest], hand: [Gurmag Angler]}
  bob: {}
script: [{cast: Gurmag Angler, costs: [delve], pay: [4 Swamp, 2 Shock, Forest]}, {resolve: top}]
expect:
  players: {alice: {graveyard: [Shock], exile: 3, battlefield: 5}}
---
id: improvise
players:
  alice: {battlefield: [3 Island, 3 Alpha Myr], hand: [Reverse Engineer]}
  bob: {}
script: [{cast: Reverse Engineer, costs: [improvise], pay: [3 Island, 2 Alpha Myr]}, {resolve: top}]
expect:
  count: [{name: Alpha Myr, tapped: true, is: 2}]
  players: {alice: {hand: 3}}
---
id: phyrexian-life
players: {alice: {battlefield: [Mountain], hand: [Gut Shot]}, bob: {}}
script: [{cast: Gut Shot, targets: [bob], pay: []}, {resolve: top}]
expect:
  objects: {Mountain: {tapped: false}}
  players: {alice: {life: 18}, bob: {life: 19}}
---
id: foretell
players: {alice: {battlefield: [2 Island], hand: [Behold the Multiverse, Shock]}, bob: {}}
script:
  - {special: foretell, card: Shock, illegal: true}
  - {special: foretell, card: Behold the Multiverse}
expect:
  stack: 0
  objects: {Behold the Multiverse: {zone: exile}, Island: {tapped: true}}
---
id: suspend
players: {alice: {battlefield: [Mountain], hand: [Rift Bolt]}, bob: {}}
script: [{special: suspend, card: Rift Bolt}]
expect: {stack: 0, objects: {Rift Bolt: {zone: exile, counters: {time: 1}}}}
---
id: plot
players: {alice: {battlefield: [4 Island], hand: [Djinn of Fool's Fall]}, bob: {}}
script: [{special: plot, card: Djinn of Fool's Fall}]
expect: {stack: 0, objects: {Djinn of Fool's Fall: {zone: exile}}}
---
id: unlock
players:
  alice:
    battlefield: [6 Plains, {card: Dollmaker's Shop // Porcelain Gallery, as: room, designations: {unlocked: [Dollmaker's Shop]}}, Grizzly Bears]
  bob: {}
script:
  - {special: unlock, card: room, half: Dollmaker's Shop, illegal: true}
  - expect: {objects: {Grizzly Bears: {pt: 2/2}}}
  - {special: unlock, card: room, half: Porcelain Gallery}
expect:
  objects: {room: {designations: {unlocked: [Dollmaker's Shop, Porcelain Gallery]}}, Grizzly Bears: {pt: 1/1}}
---
id: second-door
players: {alice: {battlefield: [8 Plains, Grizzly Bears], hand: [Dollmaker's Shop // Porcelain Gallery]}, bob: {}}
script:
  - cast: Dollmaker's Shop
  - resolve: all
  - expect: {objects: {Porcelain Gallery: {designations: {unlocked: [Dollmaker's Shop]}}}}
  - {special: unlock, card: Porcelain Gallery}
expect: {objects: {Grizzly Bears: {pt: 1/1}}}
---
id: unlocked-door-works
players:
  alice:
    battlefield: [{card: Dollmaker's Shop // Porcelain Gallery, designations: {unlocked: [Porcelain Gallery]}}, Grizzly Bears]
  bob: {}
expect: {objects: {Grizzly Bears: {pt: 1/1}}}
---
id: end-effect
players:
  alice: {battlefield: [4 Island, Dominating Licid]}
  bob: {battlefield: [Hill Giant]}
script:
  - {activate: Dominating Licid, targets: [Hill Giant]}
  - resolve: top
  - {special: end effect, card: Dominating Licid}
expect: {objects: {Hill Giant: {controller: bob}, Dominating Licid: {is: [Creature]}}}
---
id: companion
players:
  alice: {battlefield: [3 Plains], sideboard: [{card: Lurrus of the Dream-Den, designations: {companion: true}}]}
  bob: {}
script: [{special: companion, card: Lurrus of the Dream-Den}]
expect: {players: {alice: {hand: [Lurrus of the Dream-Den], sideboard: 0}}}
---
id: sideboard
players: {alice: {battlefield: [2 Mountain], hand: [Burning Wish], sideboard: [Divination, Shock]}, bob: {}}
script:
  - cast: Burning Wish
  - {resolve: top, choices: [{may: true, optional: true}, {pick: [Divination], optional: true}]}
expect: {players: {alice: {hand: [Divination], sideboard: [Shock]}}}
---
id: coin
players: {alice: {battlefield: [Mijae Djinn, {card: Mijae Djinn, as: loser}]}, bob: {}}
script:
  - attack: [loser]
  - {resolve: all, choices: [{coin: lose}]}
  - expect: {objects: {loser: {attacking: false}}}
  - {advance: main1, turn: 2}
  - attack: [loser]
  - {resolve: all, choices: [{coin: win}]}
expect: {objects: {loser: {attacking: true}}}
---
id: die
players: {alice: {battlefield: [4 Island], hand: [Contact Other Plane]}, bob: {}}
script:
  - cast: Contact Other Plane
  - {resolve: top, choices: [{die: 20}, {pick: []}]}
expect: {players: {alice: {hand: 3}}}
---
id: random
players:
  alice: {battlefield: [2 Swamp], hand: [Hymn to Tourach]}
  bob: {hand: [Shock, Forest, Fog, Island]}
script:
  - {cast: Hymn to Tourach, targets: [bob]}
  - {resolve: top, choices: [{random: [Fog, Island]}]}
expect: {players: {bob: {hand: [Shock, Forest]}}}
---
id: name
players:
  alice: {battlefield: [Plains, Island], hand: [Meddling Mage]}
  bob: {battlefield: [Mountain], hand: [Shock, Lightning Bolt]}
script:
  - cast: Meddling Mage
  - {resolve: top, choices: [{name: Shock}]}
  - {cast: Shock, targets: [alice], illegal: true}
  - {cast: Lightning Bolt, targets: [alice], legal: true}
---
id: monarch
start: {step: main2}
players: {alice: {designations: {monarch: true}}, bob: {battlefield: [Grizzly Bears]}}
script:
  - {advance: main1, turn: 1}
  - expect: {players: {alice: {hand: 1}}}
  - attack: [Grizzly Bears]
  - advance: main2
expect:
  players: {alice: {life: 18, designations: {monarch: false}}, bob: {designations: {monarch: true}}}
---
id: initiative
start: {step: end, active: bob}
players: {alice: {designations: {initiative: true, dungeon: Undercity, room: Forge}}, bob: {}}
script:
  - advance: upkeep
  - {resolve: all, choices: [{option: Trap!}, {targets: [bob]}]}
expect:
  players: {alice: {designations: {initiative: true, room: Trap!}}, bob: {life: 15}}
---
id: blessing
players: {alice: {designations: {city's blessing: true}, battlefield: [Dusk Charger]}, bob: {}}
expect: {objects: {Dusk Charger: {pt: 5/5}}}
---
id: ring
players:
  alice: {designations: {ring: 1}, battlefield: [{card: Grizzly Bears, designations: {ring-bearer: true}}]}
  bob: {}
expect: {objects: {Grizzly Bears: {is: [Legendary]}}, players: {alice: {designations: {ring: 1}}}}
---
id: completed-dungeon
players:
  alice: {designations: {completed dungeons: [Tomb of Annihilation]}, battlefield: [Gloom Stalker]}
  bob: {}
expect: {objects: {Gloom Stalker: {has: [double strike]}}}
---
id: level
players:
  alice: {battlefield: [{card: Paladin Class, designations: {level: 2}}, Grizzly Bears]}
  bob: {}
expect: {objects: {Grizzly Bears: {pt: 3/3}, Paladin Class: {designations: {level: 2}}}}
---
id: monstrous
players: {alice: {battlefield: [{card: Fleecemane Lion, designations: {monstrous: true}}]}, bob: {}}
expect: {objects: {Fleecemane Lion: {has: [hexproof], designations: {renowned: false}}}}
---
id: suspected
players: {alice: {battlefield: [{card: Grizzly Bears, designations: {suspected: true}}]}, bob: {}}
expect: {objects: {Grizzly Bears: {has: [menace]}}}
---
id: time
start: {time: night}
players: {alice: {}, bob: {}}
expect: {time: night}
