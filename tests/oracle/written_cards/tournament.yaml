Multiversal Passage:
  alice: {hand: [Multiversal Passage, Shock]}
  script:
    - {play: Multiversal Passage, choices: [{type: Mountain}, {may: true}]}
    - {cast: Shock, targets: [bob]}
    - resolve: all
  lives: [18, 18]
Multiversal Passage, unpaid:
  alice: {hand: [Multiversal Passage]}
  script: [{play: Multiversal Passage, choices: [{type: Island}, {may: false}]}]
  objects: {Multiversal Passage: {tapped: true, is: [Island]}}
Strategic Betrayal:
  alice: {mana: BB, hand: [Strategic Betrayal], battlefield: [Craw Wurm]}
  bob: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [Shock]}
  script: [{cast: Strategic Betrayal, targets: [bob]}, {resolve: all, choices: [{pick: [Hill Giant], by: bob}]}]
  zones: {Hill Giant: exile, Shock: exile, Grizzly Bears: battlefield}
Argentum Masticore:
  alice: {battlefield: [Grizzly Bears, Hill Giant]}
  bob: {battlefield: [Argentum Masticore], hand: [Divination]}
  script: [{advance: upkeep}, {resolve: all, choices: [{may: true}]}]
  zones: {Grizzly Bears: graveyard, Argentum Masticore: battlefield, Divination: graveyard}
Invoke Despair:
  alice: {mana: BBBBB, hand: [Invoke Despair]}
  bob: {battlefield: [Grizzly Bears]}
  script: [{cast: Invoke Despair, targets: [bob]}, {resolve: all}]
  lives: [20, 16]
  count: [{zone: hand, owner: alice, is: 2}, {zone: battlefield, is: 0}]
Ocelot Pride, whose token brings the city's blessing:
  alice: {battlefield: [Ocelot Pride, 8 Forest]}
  script: [{attack: [Ocelot Pride]}, {advance: end}, {resolve: all}]
  count: [{name: Cat, is: 2}]
Searing Blaze:
  alice: {mana: RR, hand: [Searing Blaze, Forest]}
  bob: {battlefield: [Craw Wurm]}
  script: [{play: Forest}, {cast: Searing Blaze, targets: [bob, Craw Wurm]}, {resolve: all}]
  lives: [20, 17]
  objects: {Craw Wurm: {damage: 3}}
Time Vault:
  bob: {battlefield: [{card: Time Vault, tapped: true}]}
  script: [{advance: upkeep, choices: [{may: true, by: bob}]}]
  active: alice
  objects: {Time Vault: {tapped: false}}
Agadeem's Awakening:
  alice: {mana: BBBBBBB, hand: [Agadeem's Awakening], graveyard: [Grizzly Bears, Ashcoat Bear, Hill Giant, Craw Wurm]}
  script:
    - {cast: Agadeem's Awakening, x: 4, targets: [Grizzly Bears, Ashcoat Bear], illegal: true}
    - {cast: Agadeem's Awakening, x: 4, targets: [Craw Wurm], illegal: true}
    - {cast: Agadeem's Awakening, x: 4, targets: [Grizzly Bears, Hill Giant]}
    - resolve: all
  zones: {Grizzly Bears: battlefield, Hill Giant: battlefield}
Beseech the Mirror:
  alice: {mana: BBBB, hand: [Beseech the Mirror], battlefield: [Ornithopter], library: [Hill Giant]}
  script: [{cast: Beseech the Mirror, costs: [bargain]}, {resolve: all, choices: [{may: true}]}]
  zones: {Hill Giant: battlefield}
Beseech the Mirror, for a dearer card:
  alice: {mana: BBBB, hand: [Beseech the Mirror], battlefield: [Ornithopter], library: [Craw Wurm]}
  script: [{cast: Beseech the Mirror, costs: [bargain]}, {resolve: all}]
  zones: {Craw Wurm: hand}
Carpet of Flowers, once a turn:
  alice: {battlefield: [2 Island]}
  bob: {battlefield: [Carpet of Flowers], hand: [Grizzly Bears]}
  script:
    - {advance: main1, turn: 1}
    - {resolve: all, choices: [{may: true}, {color: green}]}
    - {cast: Grizzly Bears}
    - resolve: all
    - advance: main2
  stack: []
Coveted Jewel:
  alice: {battlefield: [Grizzly Bears, Hill Giant]}
  bob: {battlefield: [{card: Coveted Jewel, tapped: true}]}
  script: [{attack: [Grizzly Bears, Hill Giant]}, {advance: declare_blockers}, {resolve: all}]
  objects: {Coveted Jewel: {controller: alice, tapped: false}}
  count: [{zone: hand, owner: alice, is: 3}]
Drop of Honey:
  alice: {battlefield: [Hill Giant, Grizzly Bears]}
  bob: {battlefield: [Drop of Honey, Ashcoat Bear]}
  script: [{advance: upkeep}, {resolve: all, choices: [{pick: [Grizzly Bears], refuse: [[Hill Giant]]}]}]
  zones: {Grizzly Bears: graveyard, Ashcoat Bear: battlefield}
Emrakul, the Aeons Torn:
  alice: {mana: BBW, hand: [Doom Blade], battlefield: [Cunning Sparkmage]}
  bob: {battlefield: [{card: "Emrakul, the Aeons Torn", as: emrakul}]}
  script:
    - {cast: Doom Blade, targets: [emrakul], illegal: true}
    - {activate: Cunning Sparkmage, targets: [emrakul]}
    - resolve: all
  objects: {emrakul: {damage: 1}}
Firespout:
  alice: {mana: RBB, hand: [Firespout], battlefield: [Craw Wurm, Air Elemental]}
  script: [{cast: Firespout}, {resolve: all}]
  objects: {Craw Wurm: {damage: 3}, Air Elemental: {damage: 0}}
Glimpse the Impossible:
  alice: {mana: RRR, hand: [Glimpse the Impossible], library: [Forest, Shock, Hill Giant]}
  script: [{cast: Glimpse the Impossible}, {resolve: all}, {play: Forest}, {advance: end}, {resolve: all}]
  zones: {Shock: graveyard, Forest: battlefield}
  count: [{name: Eldrazi Spawn, is: 2}]
Goblin Charbelcher:
  alice: {mana: RRR, battlefield: [Goblin Charbelcher], library: [2 Shock, Mountain, Hill Giant]}
  script: [{activate: Goblin Charbelcher, targets: [bob]}, {resolve: all}, {advance: main1, turn: 2}]
  lives: [20, 16]
  zones: {Hill Giant: hand}
Grindstone with Painter's Servant:
  alice: {mana: RRRRR, battlefield: [Grindstone], hand: [Painter's Servant]}
  script:
    - {cast: Painter's Servant}
    - {resolve: all, choices: [{color: blue}]}
    - {activate: Grindstone, targets: [bob]}
    - resolve: all
  count: [{zone: graveyard, owner: bob, is: 10}]
Grindstone:
  alice: {mana: RRR, battlefield: [Grindstone]}
  bob: {library: [Shock, Hill Giant, Shock, Grizzly Bears, Craw Wurm]}
  script: [{activate: Grindstone, targets: [bob]}, {resolve: all}]
  zones: {Grizzly Bears: graveyard, Craw Wurm: library}
Vessel of the All-Consuming:
  alice:
    battlefield:
      - {card: Hidetsugu Consumes All, as: vessel, designations: {transformed: true}, counters: {+1/+1: 7}}
  bob: {life: 30}
  script:
    - attack: [vessel]
    - {advance: combat_damage, choices: [{order: [vessel, vessel], optional: true}]}
    - resolve: all
  result: {winner: alice}
Irencrag Feat:
  alice: {mana: RRRR, hand: [Irencrag Feat, Shock, Lightning Bolt]}
  script:
    - {cast: Irencrag Feat}
    - resolve: all
    - {cast: Shock, targets: [bob]}
    - {cast: Lightning Bolt, targets: [bob], illegal: true}
  stack: [Shock]
Kumano Faces Kakkazan:
  bob: {battlefield: [{card: Kumano Faces Kakkazan, counters: {lore: 1}}, 4 Forest], hand: [Grizzly Bears, Ashcoat Bear]}
  script:
    - {advance: main1, turn: 1}
    - resolve: all
    - cast: Grizzly Bears
    - resolve: all
    - cast: Ashcoat Bear
    - resolve: all
  objects: {Grizzly Bears: {pt: 3/3}, Ashcoat Bear: {pt: 2/2}}
Etching of Kumano:
  alice: {mana: RBB, hand: [Shock, Doom Blade], battlefield: [{card: Kumano Faces Kakkazan, designations: {transformed: true}}]}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
  script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Doom Blade, targets: [Hill Giant]}, {resolve: all}]
  zones: {Grizzly Bears: exile, Hill Giant: graveyard}
Land Grant:
  alice: {hand: [Land Grant, Island], library: [Forest]}
  script:
    - {cast: Land Grant, costs: [alternative], illegal: true}
    - play: Island
    - {cast: Land Grant, costs: [alternative]}
    - {resolve: all, choices: [{pick: [Forest]}]}
  zones: {Forest: hand}
Mana Drain:
  alice: {mana: RRRR, hand: [Hill Giant]}
  bob: {mana: UU, hand: [Mana Drain]}
  script:
    - cast: Hill Giant
    - {cast: Mana Drain, targets: [Hill Giant]}
    - resolve: all
    - {advance: main1, turn: 1}
    - resolve: all
  players: {bob: {mana: CCCC}}
Monstrous Emergence:
  alice: {mana: GG, hand: [Monstrous Emergence, Hill Giant], battlefield: [Grizzly Bears]}
  bob: {battlefield: [Craw Wurm]}
  script: [{cast: Monstrous Emergence, targets: [Craw Wurm], choices: [{pick: [Hill Giant]}]}, {resolve: all}]
  objects: {Craw Wurm: {damage: 3}}
Niv-Mizzet Reborn:
  alice: {mana: WUBRG, hand: [Niv-Mizzet Reborn], library: [Boros Charm, Boros Recruit, Electrolyze, Shock]}
  script: [{cast: Niv-Mizzet Reborn}, {resolve: all, choices: [{pick: [Boros Charm]}]}]
  players: {alice: {hand: [Boros Charm, Electrolyze]}}
Painter's Servant, for spells:
  alice: {mana: RRR, hand: [Painter's Servant, Shock]}
  bob: {battlefield: [Black Knight]}
  script:
    - cast: Painter's Servant
    - {resolve: all, choices: [{color: white}]}
    - {cast: Shock, targets: [Black Knight], illegal: true}
    - {cast: Shock, targets: [bob]}
  objects: {Black Knight: {is: [white, black]}}
Phelia, Exuberant Shepherd:
  alice: {battlefield: [{card: "Phelia, Exuberant Shepherd", as: phelia}, Ornithopter]}
  script: [{attack: [phelia], choices: [{targets: [Ornithopter]}]}, {resolve: all}, {advance: end}, {resolve: all}]
  objects: {phelia: {pt: 3/3}, Ornithopter: {zone: battlefield}}
Phelia, with another's permanent:
  alice: {battlefield: [{card: "Phelia, Exuberant Shepherd", as: phelia}]}
  bob: {battlefield: [Ornithopter]}
  script: [{attack: [phelia], choices: [{targets: [Ornithopter]}]}, {resolve: all}, {advance: end}, {resolve: all}]
  objects: {phelia: {pt: 2/2}, Ornithopter: {zone: battlefield, controller: bob}}
Planar Nexus:
  alice: {battlefield: [Planar Nexus]}
  script: []
  objects: {Planar Nexus: {is: ["Urza's", Tower, Gate], is_not: [Forest]}}
Sanctifier en-Vec:
  alice: {mana: R, hand: [Shock], battlefield: [Sanctifier en-Vec, Grizzly Bears]}
  script: [{cast: Shock, targets: [Grizzly Bears]}, {resolve: all}]
  zones: {Shock: exile, Grizzly Bears: graveyard}
Scion of Draco:
  alice: {battlefield: [Scion of Draco, Boros Recruit, Grizzly Bears]}
  script: [{attack: [Boros Recruit, Grizzly Bears]}]
  objects: {Boros Recruit: {tapped: false}, Grizzly Bears: {tapped: true, has: [trample]}}
Screaming Nemesis:
  alice: {mana: R, hand: [Shock], battlefield: [Screaming Nemesis]}
  bob: {battlefield: [4 Plains], hand: [Angel's Mercy]}
  script:
    - {cast: Shock, targets: [Screaming Nemesis]}
    - {resolve: all, choices: [{targets: [bob]}]}
    - {advance: main1, turn: 1}
    - cast: Angel's Mercy
    - resolve: all
  lives: [20, 18]
Shatterskull Smashing:
  alice: {mana: RRRRRRRR, hand: [Shatterskull Smashing]}
  bob: {battlefield: [Darksteel Myr, Darksteel Colossus]}
  script:
    - {cast: Shatterskull Smashing, x: 5, divide: {Darksteel Myr: 5, Darksteel Colossus: 5}, illegal: true}
    - {cast: Shatterskull Smashing, x: 6, divide: {Darksteel Myr: 2, Darksteel Colossus: 10}}
    - resolve: all
  objects: {Darksteel Colossus: {damage: 10}}
Underworld Breach:
  alice: {mana: RR, battlefield: [Underworld Breach], graveyard: [Shock, 3 Forest]}
  script:
    - {cast: Shock, costs: [escape], targets: [bob]}
    - resolve: all
    - {cast: Shock, costs: [escape], targets: [bob], illegal: true}
  players: {alice: {mana: R, graveyard: [Shock]}, bob: {life: 18}}
Karn, the Great Creator:
  alice: {battlefield: [{card: "Karn, the Great Creator", as: karn}], exile: [Ornithopter], sideboard: [Bonesplitter, Shock]}
  script:
    - {activate: karn, ability: 2}
    - {resolve: all, choices: [{may: true}, {pick: [Bonesplitter], refuse: [[Shock]]}]}
  zones: {Bonesplitter: hand, Ornithopter: exile}
Ajani, Nacatl Avenger:
  alice: {battlefield: [{card: "Ajani, Nacatl Pariah", as: ajani, designations: {transformed: true}, counters: {loyalty: 5}}]}
  bob: {battlefield: [Ornithopter, Grizzly Bears, Hill Giant, Forest]}
  script: [{activate: ajani, ability: 3}, {resolve: all, choices: [{pick: [Hill Giant], by: bob}]}]
  players: {bob: {graveyard: [Grizzly Bears]}}
Murktide Regent:
  alice: {mana: UU, hand: [Murktide Regent], graveyard: [2 Shock, Divination, 2 Forest]}
  script: [{cast: Murktide Regent, costs: [delve], pay: [2 Shock, Divination, 2 Forest]}, {resolve: all}]
  objects: {Murktide Regent: {pt: 6/6}}
Commandeer:
  alice: {mana: R, hand: [Shock], battlefield: [Grizzly Bears]}
  bob: {hand: [Commandeer, Counterspell, Divination], battlefield: ["Shalai, Voice of Plenty"]}
  script:
    - {cast: Shock, targets: [Grizzly Bears]}
    - {cast: Commandeer, costs: [alternative], targets: [Shock]}
    - {resolve: all, choices: [{targets: [bob], by: bob}]}
  lives: [20, 18]
Obsidian Charmaw:
  alice: {mana: RRRR, hand: [Obsidian Charmaw]}
  bob: {battlefield: [Darksteel Citadel, Planar Nexus, Forest]}
  script: [{cast: Obsidian Charmaw}]
  players: {alice: {mana: R}}
Mathemagics:
  alice: {mana: UUUUUUUU, hand: [Mathemagics]}
  script: [{cast: Mathemagics, x: 3, targets: [bob]}, {resolve: all}]
  players: {bob: {hand: 8}}
Starting Town:
  start: {first_turn: true}
  alice: {hand: [{card: Starting Town, as: early}, {card: Starting Town, as: late}]}
  script:
    - {advance: main1, turn: 4}
    - play: early
    - expect: {objects: {early: {tapped: false}}}
    - {advance: main1, turn: 6}
    - play: late
  objects: {late: {tapped: true}}
Forth Eorlingas!:
  alice: {mana: RRRW, hand: [Forth Eorlingas!]}
  script:
    - {cast: Forth Eorlingas!, x: 2}
    - resolve: all
    - attack: [2 Human Knight]
    - advance: combat_damage
    - expect: {stack: 1, players: {bob: {life: 16}}}
    - resolve: all
  players: {alice: {designations: {monarch: true}}}
Mosswood Dreadknight:
  alice: {mana: R, hand: [Shock], battlefield: [Mosswood Dreadknight, 2 Swamp, 2 Forest]}
  script:
    - {cast: Shock, targets: [Mosswood Dreadknight]}
    - resolve: all
    - {cast: Mosswood Dreadknight, illegal: true}
    - cast: Dread Whispers
    - resolve: all
  lives: [19]
Amped Raptor:
  alice: {mana: RR, hand: [Amped Raptor], library: [Forest, Lightning Bolt]}
  script: [{cast: Amped Raptor}, {resolve: all, choices: [{may: true}, {targets: [bob]}]}]
  players: {alice: {counters: {energy: 1}}, bob: {life: 17}}
Wish:
  alice: {mana: RRRRR, hand: [Wish], sideboard: [Shock, Lightning Bolt]}
  script:
    - cast: Wish
    - resolve: all
    - {cast: Shock, targets: [bob]}
    - {cast: Lightning Bolt, targets: [bob], illegal: true}
    - resolve: all
  lives: [20, 18]
Cityscape Leveler:
  alice: {mana: CCCCCCCC, hand: [Cityscape Leveler]}
  bob: {battlefield: [Hill Giant]}
  script: [{cast: Cityscape Leveler, choices: [{targets: [Hill Giant]}]}, {resolve: all}]
  count: [{name: Powerstone, controller: bob, tapped: true, is: 1}]
Ashiok, Dream Render:
  alice: {mana: BB, hand: [Demonic Tutor]}
  bob: {battlefield: ["Ashiok, Dream Render"]}
  script: [{cast: Demonic Tutor}, {resolve: all}]
  players: {alice: {hand: 0}}
Quantum Riddler:
  alice: {mana: UUUUUU, hand: [2 Divination], battlefield: [Quantum Riddler]}
  script: [{cast: Divination}, {resolve: all}, {cast: {name: Divination, zone: hand}}, {resolve: all}]
  players: {alice: {hand: 5}}
Atraxa, Grand Unifier:
  alice: {mana: WWWWUBG, hand: ["Atraxa, Grand Unifier"], library: [Ornithopter, Hill Giant, Bonesplitter, Shock]}
  script:
    - cast: "Atraxa, Grand Unifier"
    - resolve: all
      choices: [{pick: [Ornithopter, Hill Giant, Shock], refuse: [[Ornithopter, Hill Giant, Bonesplitter]]}]
  players: {alice: {hand: [Ornithopter, Hill Giant, Shock], library: 1}}
Mycosynth Lattice:
  alice: {mana: G, hand: [Shock], battlefield: [Mycosynth Lattice]}
  bob: {battlefield: [Sanctifier en-Vec]}
  script: [{cast: Shock, targets: [Sanctifier en-Vec]}, {resolve: all}]
  zones: {Sanctifier en-Vec: graveyard, Shock: graveyard}
Karn's Sylex:
  alice: {hand: [Dismember], battlefield: [Karn's Sylex, Craw Wurm, Forest, Swamp, Bayou]}
  script:
    - {cast: Dismember, targets: [Craw Wurm], pay: [Forest], illegal: true}
    - {cast: Dismember, targets: [Craw Wurm]}
  lives: [20]
Standard Bearer:
  alice: {mana: RG, hand: [Shock, Giant Growth], battlefield: [Hill Giant]}
  bob: {mana: G, hand: [Battlegrowth], battlefield: [Standard Bearer]}
  script:
    - {cast: Shock, targets: [bob], illegal: true}
    - {cast: Giant Growth, targets: [Hill Giant], illegal: true}
    - {cast: Shock, targets: [Standard Bearer]}
    - {cast: Battlegrowth, targets: [Hill Giant]}
  stack: 2
March of Otherworldly Light:
  alice: {mana: W, hand: [March of Otherworldly Light, Disenchant, Shock]}
  bob: {battlefield: [Grizzly Bears]}
  script:
    - {cast: March of Otherworldly Light, x: 2, targets: [Grizzly Bears], choices: [{pick: [Disenchant]}]}
    - resolve: all
  zones: {Grizzly Bears: exile, Disenchant: exile}
March of Reckless Joy:
  alice: {mana: RRRRRR, hand: [March of Reckless Joy], library: [Forest, Shock, Lightning Bolt]}
  script:
    - {cast: March of Reckless Joy, x: 3}
    - resolve: all
    - play: Forest
    - {cast: Shock, targets: [bob]}
    - {cast: Lightning Bolt, targets: [bob], illegal: true}
  stack: [Shock]
Damping Sphere:
  alice: {mana: RRRR, hand: [Shock, Lightning Bolt], battlefield: [Damping Sphere]}
  bob: {mana: R, hand: [Burst Lightning]}
  script: [{cast: Shock, targets: [bob]}, {cast: Lightning Bolt, targets: [bob]}, {cast: Burst Lightning, targets: [alice]}]
  players: {alice: {mana: R}}
Dauthi Voidwalker:
  alice: {mana: BB, hand: [Doom Blade], battlefield: [Dauthi Voidwalker]}
  bob: {battlefield: [Craw Wurm]}
  script:
    - {cast: Doom Blade, targets: [Craw Wurm]}
    - resolve: all
    - expect: {objects: {Craw Wurm: {zone: exile, counters: {void: 1}}}}
    - activate: Dauthi Voidwalker
    - resolve: all
    - {cast: Craw Wurm, by: alice}
    - resolve: all
  objects: {Craw Wurm: {controller: alice, zone: battlefield}, Doom Blade: {zone: graveyard}}
Deadly Cover-Up:
  alice: {mana: BBBBB, hand: [Deadly Cover-Up], graveyard: [Craw Wurm]}
  bob: {graveyard: [Shock], hand: [{card: Shock, as: held}], library: [Forest, {card: Shock, as: deep}]}
  script:
    - {cast: Deadly Cover-Up, choices: [{may: true}, {pick: [Craw Wurm], optional: true}]}
    - {resolve: all, choices: [{pick: [held, deep]}]}
  zones: {held: exile, deep: exile, Forest: hand}
Aven Interrupter:
  alice: {mana: GGGGGG, graveyard: [Call of the Herd]}
  bob: {battlefield: [Aven Interrupter]}
  script: [{cast: Call of the Herd, costs: [flashback]}]
  players: {alice: {mana: ""}}
Cache Grab:
  alice: {mana: GG, hand: [Cache Grab], library: [Chameleon Colossus, 3 Shock]}
  script: [{cast: Cache Grab}, {resolve: all, choices: [{may: true}]}]
  count: [{name: Food, is: 1}]
Doomsday Excruciator:
  alice: {mana: BBBBBB, hand: [Doomsday Excruciator], library: [Shock, 6 Forest]}
  script: [{cast: Doomsday Excruciator}, {resolve: all}]
  players: {alice: {library: 6, library_top: [Forest]}, bob: {library: 6}}
Extinction Event:
  alice: {mana: BBBB, hand: [Extinction Event], battlefield: [Ornithopter, Centaur Courser]}
  script: [{cast: Extinction Event}, {resolve: all, choices: [{option: even}]}]
  zones: {Ornithopter: exile, Centaur Courser: battlefield}
Hearth Elemental:
  alice: {mana: RRRRR, hand: [Hearth Elemental], graveyard: [Shock, Mosswood Dreadknight, Hill Giant]}
  script: [{cast: Hearth Elemental}]
  players: {alice: {mana: R}}
Doomsday:
  alice: {life: 19, mana: BBB, hand: [Doomsday], graveyard: [Shock, Craw Wurm], library: [4 Forest, Island]}
  script:
    - cast: Doomsday
    - resolve: all
      choices: [{pick: [Shock, 4 Forest], refuse: [[Shock, Craw Wurm]]}, {order: [Shock, 4 Forest]}]
  players: {alice: {life: 9, library: 5, library_top: [Shock]}}
  zones: {Island: exile, Craw Wurm: exile}
Ral Zarek, Guest Lecturer:
  alice: {battlefield: [{card: "Ral Zarek, Guest Lecturer", as: ral, counters: {loyalty: 8}}]}
  script:
    - {activate: ral, ability: 4, targets: [bob]}
    - {resolve: all, choices: [{coin: heads, times: 2}, {coin: tails, times: 3}]}
    - {advance: upkeep, turn: 2}
    - expect: {active: alice}
    - {advance: upkeep, turn: 3}
  active: bob
Superior Spider-Man:
  alice: {mana: UUBB, hand: [{card: Superior Spider-Man, as: spider}]}
  bob: {graveyard: [Air Elemental]}
  script: [{cast: spider}, {resolve: all, choices: [{may: true}]}]
  objects: {spider: {pt: 4/4, has: [flying]}, Air Elemental: {zone: exile}}
Valki, God of Lies:
  alice: {hand: [{card: "Valki, God of Lies", as: valki}, Shock], battlefield: [4 Swamp, Mountain]}
  bob: {hand: [Grizzly Bears, Forest]}
  script:
    - {cast: valki, pay: [2 Swamp]}
    - resolve: all
    - {activate: valki, x: 2}
    - resolve: all
    - expect: {objects: {valki: {pt: 2/2, is: [Bear]}}}
    - {cast: Shock, targets: [valki]}
    - resolve: all
  players: {bob: {hand: 2}}
Tibalt, Cosmic Impostor:
  alice: {mana: BBBBBBBBR, hand: [{card: "Valki, God of Lies // Tibalt, Cosmic Impostor", as: tibalt}]}
  bob: {library: [Grizzly Bears]}
  script:
    - {cast: tibalt, half: "Tibalt, Cosmic Impostor"}
    - resolve: all
    - {activate: tibalt, ability: 1}
    - resolve: all
    - {cast: Grizzly Bears, by: alice}
  stack: [Grizzly Bears]
Unable to Scream:
  alice: {battlefield: [4 Plains, Island], hand: [Soul Summons, Unable to Scream], library: [Wall of Omens]}
  script:
    - {cast: Soul Summons, pay: [2 Plains]}
    - {resolve: all}
    - {cast: Unable to Scream, targets: [Wall of Omens]}
    - {resolve: all}
    - {turn_face_up: Wall of Omens, illegal: true}
  objects: {Wall of Omens: {face_up: false, pt: 0/2}}
