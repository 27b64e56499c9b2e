Sylvan Library:
  bob: {battlefield: [Sylvan Library], hand: [Craw Wurm], library: [Shock, Forest, Hill Giant]}
  script:
    - advance: draw
    - resolve: all
      choices: [{may: true}, {pick: [Shock, Forest], refuse: [[Craw Wurm, Forest]]}, {may: true}, {may: false}]
  players: {bob: {life: 16, hand: [Craw Wurm, Shock, Hill Giant]}}
Animate Dead:
  alice: {mana: BBWW, hand: [Animate Dead, Disenchant]}
  bob: {graveyard: [Hill Giant]}
  script:
    - {cast: Animate Dead, targets: [Hill Giant]}
    - resolve: all
    - expect: {objects: {Hill Giant: {controller: alice, pt: 2/3}, Animate Dead: {attached_to: Hill Giant}}}
    - {cast: Disenchant, targets: [Animate Dead]}
    - resolve: all
  zones: {Hill Giant: graveyard}
Animate Dead, on a creature with protection from black:
  alice: {mana: BB, hand: [Animate Dead], graveyard: [White Knight]}
  script: [{cast: Animate Dead, targets: [White Knight]}, {resolve: all}]
  zones: {White Knight: graveyard, Animate Dead: graveyard}
Dance of the Dead:
  alice: {mana: BB, hand: [Dance of the Dead], graveyard: [Hill Giant]}
  script: [{cast: Dance of the Dead, targets: [Hill Giant]}, {resolve: all}]
  objects: {Hill Giant: {pt: 4/4, tapped: true}}
Command Beacon:
  variant: commander
  alice: {battlefield: [Command Beacon], command: [{card: Jasmine Boreal, commander: true}]}
  script: [{activate: Command Beacon, ability: 2}, {resolve: all, choices: [{may: false}]}]
  zones: {Jasmine Boreal: hand}
Syr Konrad, the Grim:
  alice: {mana: BBBR, hand: [Cremate, Shock], battlefield: [{card: "Syr Konrad, the Grim", as: konrad}, Grizzly Bears], library: [Hill Giant, Forest]}
  script:
    - activate: konrad
    - resolve: all
    - {cast: Cremate, targets: [Hill Giant]}
    - resolve: all
    - {cast: Shock, targets: [Grizzly Bears]}
    - resolve: all
  lives: [20, 17]
Torment of Hailfire:
  alice: {mana: BBBBB, hand: [Torment of Hailfire]}
  bob: {battlefield: [Grizzly Bears, Forest]}
  script: [{cast: Torment of Hailfire, x: 3}, {resolve: all, choices: [{may: true, by: bob}]}]
  players: {bob: {life: 14, graveyard: [Grizzly Bears]}}
The Ozolith:
  alice: {mana: UU, hand: [Boomerang], battlefield: [The Ozolith, {card: Grizzly Bears, counters: {+1/+1: 2}}]}
  script: [{cast: Boomerang, targets: [Grizzly Bears]}, {resolve: all}]
  objects: {The Ozolith: {counters: {+1/+1: 2}}}
Notion Thief:
  alice: {battlefield: [Notion Thief]}
  bob: {battlefield: [3 Island], hand: [Divination]}
  script: [{advance: main1, turn: 1}, {cast: Divination}, {resolve: all}]
  players: {alice: {hand: 2}, bob: {hand: 1}}
Mox Amber:
  alice: {battlefield: [Mox Amber, Jasmine Boreal, Hill Giant], hand: [Shock, Giant Growth]}
  script: [{cast: Shock, targets: [bob], illegal: true}, {cast: Giant Growth, targets: [Hill Giant]}]
  stack: [Giant Growth]
Darksteel Mutation:
  alice: {battlefield: [Dryad Arbor, {card: Darksteel Mutation, attached_to: Dryad Arbor}]}
  script: []
  objects: {Dryad Arbor: {pt: 0/1, is: [Artifact, Insect], is_not: [Land, Dryad], has: [indestructible]}}
Bloom Tender:
  alice: {battlefield: [Bloom Tender, Boros Recruit]}
  script: [{activate: Bloom Tender}]
  players: {alice: {mana: WRG}}
Faeburrow Elder, as a cost is paid:
  alice: {battlefield: [Faeburrow Elder], hand: [Grizzly Bears]}
  script: [{cast: Grizzly Bears}]
  stack: [Grizzly Bears]
Terror of the Peaks:
  alice: {mana: RR, hand: [Shock, Lightning Bolt]}
  bob: {battlefield: [Terror of the Peaks]}
  script: [{cast: Shock, targets: [Terror of the Peaks]}, {cast: Lightning Bolt, targets: [bob]}]
  lives: [17, 20]
Liliana, Dreadhorde General:
  alice: {battlefield: [{card: "Liliana, Dreadhorde General", as: liliana, counters: {loyalty: 10}}, Island]}
  bob: {battlefield: [Forest, Mountain, Grizzly Bears, Bonesplitter]}
  script: [{activate: liliana, ability: 3}, {resolve: all, choices: [{pick: [Forest], by: bob}]}]
  players: {alice: {graveyard: []}, bob: {graveyard: [Mountain]}}
Tragic Arrogance:
  alice: {mana: WWWWW, hand: [Tragic Arrogance], battlefield: [Craw Wurm, Ashcoat Bear]}
  bob: {battlefield: [Ornithopter, Hill Giant, 2 Forest, Bonesplitter]}
  script:
    - cast: Tragic Arrogance
    - {resolve: all, choices: [{pick: [Craw Wurm], by: alice}, {pick: [Ornithopter], by: alice, times: 2}]}
  players: {alice: {battlefield: [Craw Wurm]}, bob: {graveyard: [Hill Giant, Bonesplitter]}}
Explore the Vastlands:
  alice: {mana: CCC, hand: [Explore the Vastlands], library: [Forest, Shock, Hill Giant]}
  bob: {library: [Craw Wurm]}
  script:
    - cast: Explore the Vastlands
    - {resolve: all, choices: [{pick: [Forest]}, {pick: [Shock]}]}
  players: {alice: {life: 23, hand: [Forest, Shock]}, bob: {life: 23, hand: []}}
Myr Battlesphere:
  alice: {battlefield: [Myr Battlesphere, Alpha Myr, Darksteel Myr]}
  script:
    - attack: [Myr Battlesphere]
    - {resolve: all, choices: [{may: true}, {pick: [Alpha Myr, Darksteel Myr]}]}
  lives: [20, 18]
  objects: {Myr Battlesphere: {pt: 6/7}}
Incubation Druid:
  alice: {battlefield: [{card: Incubation Druid, counters: {+1/+1: 1}}, Island]}
  script: [{activate: Incubation Druid, ability: 1}]
  players: {alice: {mana: UUU}}
Comet Storm:
  alice: {mana: RRRRR, hand: [Comet Storm]}
  script:
    - {cast: Comet Storm, x: 2, targets: [alice, bob], illegal: true}
    - {cast: Comet Storm, x: 2, costs: [multikicker], targets: [alice, bob]}
    - resolve: all
  lives: [18, 18]
Elixir of Immortality:
  alice: {mana: CC, battlefield: [Elixir of Immortality], graveyard: [Shock]}
  script: [{activate: Elixir of Immortality}, {resolve: all}]
  lives: [25]
  zones: {Elixir of Immortality: library, Shock: library}
Homeward Path:
  alice: {battlefield: [Homeward Path, {card: Hill Giant, owner: bob}]}
  bob: {battlefield: [{card: Grizzly Bears, owner: alice}]}
  script: [{activate: Homeward Path, ability: 2}, {resolve: all}]
  objects: {Hill Giant: {controller: bob}, Grizzly Bears: {controller: alice}}
Imprisoned in the Moon:
  alice: {battlefield: [Dryad Arbor, {card: Imprisoned in the Moon, attached_to: Dryad Arbor}]}
  script: [{activate: Dryad Arbor}]
  objects: {Dryad Arbor: {is: [Land, Forest], is_not: [Creature, green]}}
  players: {alice: {mana: C}}
Mangara, the Diplomat:
  alice: {battlefield: [Grizzly Bears, Hill Giant]}
  bob: {battlefield: ["Mangara, the Diplomat"]}
  script: [{attack: [Grizzly Bears, Hill Giant]}, {resolve: all}]
  players: {bob: {hand: 1}}
Shalai, Voice of Plenty:
  alice: {mana: R, hand: [Shock]}
  bob: {battlefield: [{card: "Shalai, Voice of Plenty", as: shalai}, Grizzly Bears]}
  script:
    - {cast: Shock, targets: [bob], illegal: true}
    - {cast: Shock, targets: [Grizzly Bears], illegal: true}
    - {cast: Shock, targets: [shalai]}
  stack: [Shock]
Tainted Pact:
  alice: {mana: BB, hand: [Tainted Pact], library: [Shock, Forest, Shock, Island]}
  script: [{cast: Tainted Pact}, {resolve: all, choices: [{may: false, times: 2}]}]
  players: {alice: {hand: [], library: 1}}
Lim-Dûl's Vault:
  alice: {mana: UB, hand: [Lim-Dûl's Vault], library: [5 Forest, Shock, 4 Island, 5 Swamp]}
  script: [{cast: Lim-Dûl's Vault}, {resolve: all, choices: [{may: true}, {may: false}]}]
  players: {alice: {life: 19, library_top: [Shock, Island]}}
Whip of Erebos:
  alice: {mana: BBBB, hand: [Boomerang], battlefield: [Whip of Erebos, 2 Island], graveyard: [Hill Giant]}
  script:
    - {activate: Whip of Erebos, targets: [Hill Giant]}
    - resolve: all
    - expect: {objects: {Hill Giant: {has: [haste]}}}
    - {cast: Boomerang, targets: [Hill Giant]}
    - resolve: all
  zones: {Hill Giant: exile}
Tempt with Discovery:
  alice: {mana: GGGG, hand: [Tempt with Discovery], library: [Forest, Island, Swamp]}
  bob: {library: [Mountain]}
  script:
    - cast: Tempt with Discovery
    - {resolve: all, choices: [{pick: [Forest]}, {may: true, by: bob}, {pick: [Mountain]}, {pick: [Island]}]}
  players: {alice: {battlefield: [Forest, Island]}, bob: {battlefield: [Mountain]}}
Curse of Opulence:
  alice: {battlefield: [Grizzly Bears, Hill Giant]}
  carol: {battlefield: [{card: Curse of Opulence, attached_to: bob}]}
  script: [{attack: {Grizzly Bears: bob, Hill Giant: bob}}, {resolve: all}]
  count: [{name: Gold, controller: alice, is: 1}, {name: Gold, controller: carol, is: 1}]
Curse of Disturbance:
  alice: {battlefield: [Grizzly Bears, {card: Curse of Disturbance, attached_to: bob}]}
  script: [{attack: [Grizzly Bears]}, {resolve: all}]
  count: [{name: Zombie, is: 1}]
Scrap Trawler:
  alice: {mana: R, hand: [Shock], battlefield: [Scrap Trawler, Alpha Myr], graveyard: [Bonesplitter, Darksteel Myr]}
  script: [{cast: Shock, targets: [Alpha Myr]}, {resolve: all}]
  zones: {Bonesplitter: hand}
Sword of Hearth and Home:
  alice: {battlefield: [Hill Giant, {card: Sword of Hearth and Home, attached_to: Hill Giant}], library: [Forest]}
  script:
    - attack: [Hill Giant]
    - {advance: combat_damage, choices: [{targets: [Hill Giant]}]}
    - {resolve: all, choices: [{pick: [Forest]}]}
  objects: {Hill Giant: {zone: battlefield, tapped: false, pt: 3/3}, Forest: {zone: battlefield}}
Vigor:
  alice: {mana: R, hand: [Shock], battlefield: [Vigor, Grizzly Bears]}
  script: [{cast: Shock, targets: [Grizzly Bears]}, {resolve: all}]
  objects: {Grizzly Bears: {pt: 4/4, damage: 0}}
Baral, Chief of Compliance:
  alice: {mana: RUU, hand: [Shock, Counterspell], battlefield: ["Baral, Chief of Compliance"], library: [Forest]}
  script: [{cast: Shock, targets: [bob]}, {cast: Counterspell, targets: [Shock]}, {resolve: all, choices: [{may: true}]}]
  zones: {Forest: graveyard}
Sepulchral Primordial:
  alice: {mana: BBBBBBB, hand: [Sepulchral Primordial]}
  bob: {graveyard: [Hill Giant, Craw Wurm]}
  carol: {graveyard: [Grizzly Bears]}
  script:
    - cast: Sepulchral Primordial
    - resolve: all
      choices: [{targets: [Hill Giant, Grizzly Bears], refuse: [[Hill Giant, Craw Wurm]]}, {may: true, times: 2}]
  players: {alice: {battlefield: [Sepulchral Primordial, Hill Giant, Grizzly Bears]}}
Diluvian Primordial:
  alice: {mana: UUUUUUU, hand: [Diluvian Primordial]}
  bob: {graveyard: [Divination]}
  script: [{cast: Diluvian Primordial}, {resolve: all, choices: [{targets: [Divination]}, {may: true}]}]
  zones: {Divination: exile}
  players: {alice: {hand: 2}}
Gisela, Blade of Goldnight:
  alice: {mana: R, hand: [Lightning Bolt], battlefield: ["Gisela, Blade of Goldnight"]}
  script: [{cast: Lightning Bolt, targets: [alice]}, {resolve: all}]
  lives: [19]
Winds of Abandon:
  alice: {mana: WWWWWW, hand: [Winds of Abandon], battlefield: [Craw Wurm]}
  bob: {battlefield: [Grizzly Bears, Hill Giant], library: [Forest, Island, Swamp]}
  script:
    - {cast: Winds of Abandon, costs: [overload]}
    - {resolve: all, choices: [{pick: [Forest, Island], by: bob, refuse: [[Forest, Island, Swamp]]}]}
  objects: {Forest: {controller: bob, tapped: true}, Hill Giant: {zone: exile}, Craw Wurm: {zone: battlefield}}
Sunbird's Invocation:
  alice: {mana: UUU, hand: [Divination], battlefield: [Sunbird's Invocation], library: [Hill Giant, Grizzly Bears, Forest, 2 Island]}
  script: [{cast: Divination}, {resolve: all, choices: [{may: true}]}]
  players: {alice: {hand: [2 Island], battlefield: [Sunbird's Invocation, Grizzly Bears]}}
Emeria Shepherd:
  alice: {hand: [{card: Plains, as: land}], battlefield: [Emeria Shepherd], graveyard: [Hill Giant]}
  script: [{play: land}, {resolve: all, choices: [{may: true, times: 2}]}]
  zones: {Hill Giant: battlefield}
Harvest Season:
  alice: {mana: GGG, hand: [Harvest Season], battlefield: [{card: Hill Giant, tapped: true}, Craw Wurm], library: [Forest, Island]}
  script: [{cast: Harvest Season}, {resolve: all, choices: [{pick: [Forest], refuse: [[Forest, Island]]}]}]
  objects: {Forest: {tapped: true}}
Increasing Vengeance:
  alice: {mana: RRRRRR, hand: [Shock], graveyard: [Increasing Vengeance]}
  script:
    - {cast: Shock, targets: [bob]}
    - {cast: Increasing Vengeance, costs: [flashback], targets: [Shock]}
    - resolve: all
  lives: [20, 14]
Odric, Lunarch Marshal:
  alice: {battlefield: [{card: "Odric, Lunarch Marshal", as: odric}, Air Elemental]}
  script: [{advance: begin_combat}, {resolve: all}]
  objects: {odric: {has: [flying], lacks: [haste]}}
Nexus of Fate:
  alice: {mana: UUUUUUU, hand: [Nexus of Fate]}
  script: [{cast: Nexus of Fate}, {resolve: all}, {advance: upkeep}]
  active: alice
  zones: {Nexus of Fate: library}
Whelming Wave:
  alice: {mana: UUUU, hand: [Whelming Wave], battlefield: [Hill Giant, Chameleon Colossus]}
  script: [{cast: Whelming Wave}, {resolve: all}]
  zones: {Hill Giant: hand, Chameleon Colossus: battlefield}
Ethersworn Canonist:
  alice: {mana: RR, hand: [Ornithopter, Shock, Lightning Bolt], battlefield: [Ethersworn Canonist]}
  script:
    - {cast: Shock, targets: [bob]}
    - resolve: all
    - {cast: Lightning Bolt, targets: [bob], illegal: true}
    - cast: Ornithopter
  stack: [Ornithopter]
Finale of Revelation:
  alice: {mana: UUUUUUUUUUUU, hand: [Finale of Revelation], graveyard: [Shock], battlefield: [{card: Island, tapped: true}]}
  script: [{cast: Finale of Revelation, x: 10}, {resolve: all, choices: [{pick: [Island]}]}, {advance: upkeep}]
  players: {alice: {hand: 10, library: 1}}
  objects: {Island: {tapped: false}, Finale of Revelation: {zone: exile}}
Abundance:
  bob: {battlefield: [Abundance], library: [Forest, Shock, Island]}
  script: [{advance: draw, choices: [{may: true}, {option: nonland}]}]
  players: {bob: {hand: [Shock], library_top: [Island, Forest]}}
Baleful Mastery:
  alice: {mana: BB, hand: [Baleful Mastery]}
  bob: {battlefield: [Hill Giant]}
  script: [{cast: Baleful Mastery, costs: [alternative], targets: [Hill Giant]}, {resolve: all}]
  players: {bob: {hand: 1, battlefield: []}}
Expropriate:
  alice: {mana: UUUUUUUUU, hand: [Expropriate]}
  bob: {battlefield: [Hill Giant]}
  script:
    - cast: Expropriate
    - {resolve: all, choices: [{option: time, by: alice}, {option: money, by: bob}]}
    - advance: upkeep
  active: alice
  objects: {Hill Giant: {controller: alice}, Expropriate: {zone: exile}}
Thousand-Year Storm:
  alice: {mana: RR, hand: [Shock, Lightning Bolt], battlefield: [Thousand-Year Storm]}
  script: [{cast: Shock, targets: [bob]}, {cast: Lightning Bolt, targets: [bob]}, {resolve: all}]
  lives: [20, 12]
Radha, Heart of Keld:
  alice: {battlefield: ["Radha, Heart of Keld"], library: [Forest]}
  script: [{play: Forest}]
  zones: {Forest: battlefield}
Combat Celebrant, once a turn:
  alice: {battlefield: [Combat Celebrant, Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]}
  script:
    - {attack: [Combat Celebrant, Grizzly Bears], choices: [{may: true}]}
    - resolve: all
    - advance: end_combat
    - attack: [Grizzly Bears]
    - advance: end_combat
  lives: [20, 4]
Nissa's Pilgrimage:
  alice: {mana: GGG, hand: [Nissa's Pilgrimage], graveyard: [2 Shock], library: [3 Forest]}
  script: [{cast: Nissa's Pilgrimage}, {resolve: all, choices: [{pick: [3 Forest]}]}]
  players: {alice: {hand: [2 Forest], battlefield: [Forest]}}
Rashmi, Eternities Crafter:
  alice: {mana: RRRR, hand: [Hill Giant], battlefield: ["Rashmi, Eternities Crafter"], library: [Grizzly Bears]}
  script: [{cast: Hill Giant}, {resolve: all, choices: [{may: true}]}]
  zones: {Grizzly Bears: battlefield}
Rashmi, with an equal mana value:
  alice: {mana: R, hand: [Shock], battlefield: ["Rashmi, Eternities Crafter"], library: [Lightning Bolt]}
  script: [{cast: Shock, targets: [bob]}, {resolve: all}]
  zones: {Lightning Bolt: hand}
Grafted Exoskeleton:
  alice: {mana: WW, hand: [Disenchant], battlefield: [Hill Giant, {card: Grafted Exoskeleton, attached_to: Hill Giant}]}
  script: [{cast: Disenchant, targets: [Grafted Exoskeleton]}, {resolve: all}]
  zones: {Hill Giant: graveyard}
Forge of Heroes:
  variant: commander
  alice: {mana: GGGWW, battlefield: [Forge of Heroes], command: [{card: Jasmine Boreal, commander: true}]}
  script:
    - cast: Jasmine Boreal
    - resolve: all
    - {activate: Forge of Heroes, ability: 2, targets: [Jasmine Boreal]}
    - resolve: all
  objects: {Jasmine Boreal: {counters: {+1/+1: 1}}}
God-Eternal Rhonas:
  alice: {mana: GGGGG, hand: [God-Eternal Rhonas], battlefield: [Hill Giant]}
  script: [{cast: God-Eternal Rhonas}, {resolve: all}]
  objects: {Hill Giant: {pt: 6/3, has: [vigilance]}, God-Eternal Rhonas: {pt: 5/5}}
Domri, Anarch of Bolas:
  alice: {mana: G, hand: [Grizzly Bears], battlefield: [{card: "Domri, Anarch of Bolas", as: domri}]}
  bob: {mana: UU, hand: [Counterspell]}
  script:
    - {activate: domri, ability: 1}
    - {resolve: all, choices: [{color: red}]}
    - cast: Grizzly Bears
    - {cast: Counterspell, targets: [Grizzly Bears]}
    - resolve: all
  zones: {Grizzly Bears: battlefield}
Call the Coppercoats:
  alice: {mana: WWWWW, hand: [Call the Coppercoats], battlefield: [Craw Wurm]}
  bob: {battlefield: [2 Hill Giant]}
  carol: {battlefield: [Grizzly Bears]}
  script: [{cast: Call the Coppercoats, targets: [bob, carol]}, {resolve: all}]
  count: [{name: Human Soldier, is: 3}]
  players: {alice: {mana: ""}}
Deflecting Palm:
  alice: {mana: R, hand: [Lightning Bolt]}
  bob: {mana: RW, hand: [Deflecting Palm]}
  script:
    - {cast: Lightning Bolt, targets: [bob]}
    - cast: Deflecting Palm
    - {resolve: all, choices: [{pick: [Lightning Bolt], optional: true}]}
  lives: [17, 20]
Vexing Shusher:
  alice: {mana: RRUU, hand: [Shock, Counterspell], battlefield: [Vexing Shusher]}
  script:
    - {cast: Shock, targets: [bob]}
    - {cast: Counterspell, targets: [Shock]}
    - {activate: Vexing Shusher, targets: [Shock]}
    - resolve: all
  lives: [20, 18]
Meren of Clan Nel Toth:
  alice: {counters: {experience: 2}, battlefield: [Meren of Clan Nel Toth], graveyard: [Grizzly Bears]}
  script: [{advance: end}, {resolve: all}]
  zones: {Grizzly Bears: battlefield}
Kardur, Doomscourge:
  alice: {mana: BBRR, hand: ["Kardur, Doomscourge"]}
  bob: {battlefield: [Hill Giant]}
  carol: {}
  script:
    - cast: "Kardur, Doomscourge"
    - resolve: all
    - {advance: main1, turn: 1}
    - {attack: {Hill Giant: carol}, refuse: [[], {Hill Giant: alice}]}
  objects: {Hill Giant: {attacking: true}}
Sanctum of Eternity:
  variant: commander
  alice: {mana: CC, battlefield: [Sanctum of Eternity, {card: Jasmine Boreal, commander: true}]}
  script: [{activate: Sanctum of Eternity, ability: 2, targets: [Jasmine Boreal]}, {resolve: all, choices: [{may: false}]}]
  zones: {Jasmine Boreal: hand}
Quartzwood Crasher:
  alice: {battlefield: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]}
  script: [{attack: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]}, {advance: combat_damage}, {resolve: all}]
  count: [{name: Dinosaur Beast, pt: 12/12, is: 1}]
Cloudstone Curio:
  alice: {hand: [Forest], battlefield: [Cloudstone Curio, Island, Hill Giant]}
  script: [{play: Forest}, {resolve: all, choices: [{may: true}]}]
  zones: {Island: hand}
Pir, Imaginative Rascal:
  alice: {mana: GG, hand: [2 Battlegrowth], battlefield: [{card: "Pir, Imaginative Rascal", as: pir}]}
  bob: {battlefield: [Hill Giant]}
  script: [{cast: Battlegrowth, targets: [pir]}, {cast: Battlegrowth, targets: [Hill Giant]}, {resolve: all}]
  objects: {pir: {pt: 3/3}, Hill Giant: {pt: 4/4}}
Ram Through:
  alice: {mana: GG, hand: [Ram Through], battlefield: [Colossal Dreadmaw]}
  bob: {battlefield: [Grizzly Bears]}
  script: [{cast: Ram Through, targets: [Colossal Dreadmaw, Grizzly Bears]}, {resolve: all}]
  lives: [20, 16]
Krark, the Thumbless:
  alice: {mana: RR, hand: [Shock], battlefield: ["Krark, the Thumbless"]}
  script:
    - {cast: Shock, targets: [bob]}
    - {resolve: all, choices: [{coin: lose}]}
    - {cast: Shock, targets: [bob]}
    - {resolve: all, choices: [{coin: win}]}
  lives: [20, 16]
Angel of Destiny:
  alice: {life: 40, battlefield: [Angel of Destiny]}
  carol: {}
  script: [{attack: {Angel of Destiny: bob}}, {advance: end}, {resolve: all}]
  players: {bob: {lost: true}, carol: {lost: false}}
Stitch Together:
  alice: {mana: BB, hand: [Stitch Together], graveyard: [Hill Giant, 6 Forest]}
  script: [{cast: Stitch Together, targets: [Hill Giant]}, {resolve: all}]
  zones: {Hill Giant: battlefield}
Wavebreak Hippocamp:
  bob: {mana: RR, hand: [Shock, Lightning Bolt], battlefield: [Wavebreak Hippocamp]}
  script: [{cast: Shock, targets: [alice]}, {cast: Lightning Bolt, targets: [alice]}, {resolve: all}]
  players: {bob: {hand: 1}}
Angel of Serenity:
  alice: {mana: WWWWWWWBB, hand: [Angel of Serenity, Doom Blade], graveyard: [Hill Giant]}
  bob: {battlefield: [Grizzly Bears]}
  script:
    - cast: Angel of Serenity
    - {resolve: all, choices: [{targets: [Hill Giant, Grizzly Bears]}, {may: true}]}
    - {cast: Doom Blade, targets: [Angel of Serenity]}
    - resolve: all
  zones: {Hill Giant: hand, Grizzly Bears: hand}
Stinging Study:
  variant: commander
  alice: {life: 40, mana: BBBBB, hand: [Stinging Study], command: [{card: Jasmine Boreal, commander: true}]}
  script: [{cast: Stinging Study}, {resolve: all}]
  players: {alice: {life: 35, hand: 5}}
Cosmic Intervention:
  alice: {mana: WWWWR, hand: [Cosmic Intervention, Shock], battlefield: [Grizzly Bears]}
  script:
    - {cast: Shock, targets: [Grizzly Bears]}
    - cast: Cosmic Intervention
    - resolve: all
    - expect: {objects: {Grizzly Bears: {zone: exile}}}
    - advance: end
    - resolve: all
  zones: {Grizzly Bears: battlefield}
Akiri, Fearless Voyager:
  alice: {battlefield: [{card: "Akiri, Fearless Voyager", as: akiri}, {card: Bonesplitter, attached_to: akiri}, {card: Plains, as: land}]}
  script: [{attack: [akiri]}, {activate: akiri}, {resolve: top, choices: [{may: true}]}, {resolve: all}]
  objects: {akiri: {pt: 3/3, has: [indestructible]}}
  players: {alice: {hand: 1}}
Grave Betrayal:
  alice: {mana: R, hand: [Shock], battlefield: [Grave Betrayal]}
  bob: {battlefield: [Grizzly Bears]}
  script: [{cast: Shock, targets: [Grizzly Bears]}, {resolve: all}, {advance: end}, {resolve: all}]
  objects: {Grizzly Bears: {controller: alice, pt: 3/3, is: [Zombie, Bear, black, green]}}
Prosper, Tome-Bound:
  alice: {mana: RRRR, hand: [Act on Impulse], battlefield: ["Prosper, Tome-Bound"], library: [Forest, Shock, Island]}
  script:
    - cast: Act on Impulse
    - resolve: all
    - play: Forest
    - {cast: Shock, targets: [bob]}
    - resolve: all
  count: [{name: Treasure, is: 2}]
Breena, the Demagogue:
  alice: {battlefield: [Grizzly Bears], life: 10}
  carol: {battlefield: [{card: "Breena, the Demagogue", as: breena}]}
  script: [{attack: {Grizzly Bears: bob}}, {resolve: all}]
  objects: {breena: {counters: {+1/+1: 2}}}
  players: {alice: {hand: 1}}
Pyre of Heroes:
  alice: {mana: CC, battlefield: [Pyre of Heroes, Alpha Myr], library: [Darksteel Myr, Centaur Courser]}
  script: [{activate: Pyre of Heroes}, {resolve: all, choices: [{pick: [Darksteel Myr], refuse: [[Centaur Courser]]}]}]
  zones: {Darksteel Myr: battlefield}
Laelia, the Blade Reforged:
  alice: {mana: RRR, hand: [Act on Impulse], battlefield: [{card: "Laelia, the Blade Reforged", as: laelia}]}
  script: [{cast: Act on Impulse}, {resolve: all}]
  objects: {laelia: {counters: {+1/+1: 1}}}
Stuffy Doll:
  alice: {mana: RRRRRR, hand: [Stuffy Doll, Shock]}
  script:
    - cast: Stuffy Doll
    - {resolve: all, choices: [{pick: [bob]}]}
    - {cast: Shock, targets: [Stuffy Doll]}
    - resolve: all
  lives: [20, 18]
Teferi's Time Twist:
  alice: {mana: UUUU, hand: [2 Teferi's Time Twist], battlefield: [Grizzly Bears, Forest]}
  script:
    - {cast: Teferi's Time Twist, targets: [Grizzly Bears]}
    - {cast: Teferi's Time Twist, targets: [Forest]}
    - resolve: all
    - advance: end
    - resolve: all
  objects: {Grizzly Bears: {pt: 3/3}, Forest: {zone: battlefield, counters: {}}}
Spellskite:
  alice: {mana: RRR, hand: [Arc Lightning]}
  bob: {battlefield: [Spellskite, Grizzly Bears]}
  script:
    - {cast: Arc Lightning, divide: {Grizzly Bears: 2, bob: 1}}
    - {activate: Spellskite, targets: [Arc Lightning]}
    - {resolve: all, choices: [{pick: [Grizzly Bears], by: bob}]}
  lives: [20, 17]
  objects: {Spellskite: {damage: 2}, Grizzly Bears: {zone: battlefield}}
Approach of the Second Sun:
  alice: {hand: [2 Approach of the Second Sun], battlefield: [7 Plains]}
  script:
    - cast: Approach of the Second Sun
    - resolve: all
    - {advance: main1, turn: 2}
    - cast: {name: Approach of the Second Sun, zone: hand}
    - resolve: all
  lives: [27]
  result: {winner: alice}
Opal Palace:
  variant: commander
  alice: {battlefield: [Opal Palace, 3 Forest, 2 Plains], command: [{card: Jasmine Boreal, commander: true}]}
  script:
    - {activate: Opal Palace, ability: 2, pay: [Forest], choices: [{color: green}]}
    - cast: Jasmine Boreal
    - resolve: all
  objects: {Jasmine Boreal: {counters: {+1/+1: 1}}}
Commander's Plate:
  variant: commander
  alice:
    mana: CCCRG
    hand: [Shock, Giant Growth]
    battlefield: [Commander's Plate, Hill Giant, {card: Jasmine Boreal, commander: true}, Mountain, Forest]
  script:
    - {activate: Commander's Plate, ability: 1, targets: [Hill Giant], illegal: true}
    - {activate: Commander's Plate, ability: 1, targets: [Jasmine Boreal]}
    - resolve: all
    - {cast: Shock, targets: [Jasmine Boreal], illegal: true}
    - {cast: Giant Growth, targets: [Jasmine Boreal]}
  objects: {Jasmine Boreal: {pt: 7/8}}
Selvala, Heart of the Wilds:
  alice: {mana: RRRRRRRR, hand: [2 Hill Giant]}
  bob: {battlefield: ["Selvala, Heart of the Wilds"]}
  script:
    - cast: Hill Giant
    - {resolve: all, choices: [{may: true, by: alice}]}
    - cast: Hill Giant
    - resolve: all
  players: {alice: {hand: 1}}
Ignite the Future:
  alice: {mana: RRRRRRRR, graveyard: [Ignite the Future], library: [Craw Wurm]}
  script: [{cast: Ignite the Future, costs: [flashback]}, {resolve: all}, {cast: Craw Wurm}]
  stack: [Craw Wurm]
Cunning Rhetoric:
  alice: {battlefield: [Grizzly Bears, Hill Giant], library: [Shock, Forest]}
  bob: {battlefield: [Cunning Rhetoric, Swamp]}
  script: [{attack: [Grizzly Bears, Hill Giant]}, {resolve: all}, {cast: Shock, by: bob, targets: [alice]}, {resolve: all}]
  lives: [18]
  zones: {Forest: library}
Saheeli, Sublime Artificer:
  alice: {battlefield: [{card: "Saheeli, Sublime Artificer", as: saheeli}, {card: Bonesplitter, as: copy}, Hill Giant]}
  script: [{activate: saheeli, targets: [copy, Hill Giant]}, {resolve: all}]
  objects: {copy: {pt: 3/3, is: [Artifact, Giant]}}
Illusionist's Bracers:
  alice: {battlefield: [Cunning Sparkmage, {card: Illusionist's Bracers, attached_to: Cunning Sparkmage}]}
  script: [{activate: Cunning Sparkmage, targets: [bob]}, {resolve: all}]
  lives: [20, 18]
Battlemage's Bracers:
  alice: {mana: C, battlefield: [Cunning Sparkmage, {card: Battlemage's Bracers, attached_to: Cunning Sparkmage}]}
  script: [{activate: Cunning Sparkmage, targets: [bob]}, {resolve: all, choices: [{may: true}]}]
  lives: [20, 18]
Aven Mindcensor:
  alice: {mana: BB, hand: [Demonic Tutor], library: [3 Forest, Island, Shock]}
  bob: {battlefield: [Aven Mindcensor]}
  script: [{cast: Demonic Tutor}, {resolve: all, choices: [{pick: [Island], refuse: [[Shock]]}]}]
  zones: {Island: hand}
Teferi, Mage of Zhalfir:
  bob: {mana: GG, hand: [Grizzly Bears], battlefield: ["Teferi, Mage of Zhalfir"]}
  script: [{cast: Grizzly Bears}]
  stack: [Grizzly Bears]
Birgi, God of Storytelling:
  cards: [{name: Ox, type: Creature - Ox, pt: 1/1, text: "Boast — {0}: You gain 1 life."}]
  alice: {battlefield: ["Birgi, God of Storytelling", Ox]}
  script: [{attack: [Ox]}, {activate: Ox}, {activate: Ox}, {activate: Ox, illegal: true}, {resolve: all}]
  lives: [22]
Shark Typhoon:
  alice: {mana: UUUUU, hand: [Shark Typhoon]}
  script: [{activate: Shark Typhoon, x: 3}, {resolve: all}]
  count: [{name: Shark, pt: 3/3, is: 1}]
Fathom Mage:
  alice: {mana: G, hand: [Battlegrowth], battlefield: [Fathom Mage, Doubling Season]}
  script: [{cast: Battlegrowth, targets: [Fathom Mage]}, {resolve: all, choices: [{may: true, times: 2}]}]
  players: {alice: {hand: 2}}
Gilded Drake, whose target has gone:
  alice: {mana: UU, hand: [Gilded Drake]}
  bob: {mana: UU, hand: [Boomerang], battlefield: [Hill Giant]}
  script:
    - cast: Gilded Drake
    - {resolve: top, choices: [{targets: [Hill Giant]}]}
    - {cast: Boomerang, targets: [Hill Giant]}
    - resolve: all
  zones: {Gilded Drake: graveyard}
Plumb the Forbidden:
  alice: {mana: BB, hand: [Plumb the Forbidden], battlefield: [Grizzly Bears, Hill Giant]}
  script: [{cast: Plumb the Forbidden, choices: [{pick: [Grizzly Bears, Hill Giant]}]}, {resolve: all}]
  players: {alice: {life: 17, hand: 3}}
Giver of Runes:
  alice: {mana: C, battlefield: [Giver of Runes, Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}]}
  script: [{activate: Giver of Runes, targets: [Hill Giant]}, {resolve: all, choices: [{color: colorless}]}]
  objects: {Hill Giant: {pt: 3/3}}
Autumn's Veil:
  alice: {mana: GR, hand: [Autumn's Veil, Shock], battlefield: [Hill Giant]}
  bob: {mana: UUBB, hand: [Counterspell, Doom Blade]}
  script:
    - cast: Autumn's Veil
    - resolve: all
    - {cast: Shock, targets: [bob]}
    - {cast: Doom Blade, targets: [Hill Giant], illegal: true}
    - {cast: Counterspell, targets: [Shock]}
    - resolve: all
  lives: [20, 18]
Twinning Staff:
  alice: {mana: RRR, hand: [Shock, Increasing Vengeance], battlefield: [Twinning Staff]}
  script: [{cast: Shock, targets: [bob]}, {cast: Increasing Vengeance, targets: [Shock]}, {resolve: all}]
  lives: [20, 14]
Harmonic Prodigy:
  alice: {mana: GG, hand: [Elvish Visionary], battlefield: [Harmonic Prodigy]}
  script: [{cast: Elvish Visionary}, {resolve: all}]
  players: {alice: {hand: 2}}
Forsaken Monument:
  alice: {battlefield: [Forsaken Monument, Darksteel Citadel, Forest]}
  script: [{activate: Darksteel Citadel}, {activate: Forest}]
  players: {alice: {mana: GCC}}
Gauntlet of Power:
  alice: {mana: CCCCC, hand: [Gauntlet of Power, Centaur Courser], battlefield: [Forest, Island]}
  script: [{cast: Gauntlet of Power}, {resolve: all, choices: [{color: green}]}, {cast: Centaur Courser}]
  players: {alice: {mana: ""}}
Muldrotha, the Gravetide:
  alice: {mana: GGGGG, battlefield: ["Muldrotha, the Gravetide"], graveyard: [Ornithopter, Bonesplitter, Grizzly Bears, Forest]}
  script:
    - {cast: Ornithopter, choices: [{type: Artifact}]}
    - resolve: all
    - {cast: Bonesplitter, illegal: true}
    - play: Forest
    - cast: Grizzly Bears
  stack: [Grizzly Bears]
Tibalt's Trickery:
  alice: {mana: R, hand: [Shock], library: [2 Island, Forest, {card: Shock, as: second}, Craw Wurm]}
  bob: {mana: RR, hand: [Tibalt's Trickery]}
  script:
    - {cast: {name: Shock, zone: hand}, targets: [bob]}
    - {cast: Tibalt's Trickery, targets: [{name: Shock, zone: stack}]}
    - {resolve: all, choices: [{die: 2}, {may: true, by: alice}]}
  players: {alice: {battlefield: [Craw Wurm], library: 2}}
Vraska, Betrayal's Sting:
  alice: {battlefield: [{card: "Vraska, Betrayal's Sting", as: vraska}, Air Elemental]}
  script: [{activate: vraska, ability: 2, targets: [Air Elemental]}, {resolve: all}]
  objects: {Air Elemental: {is: [Treasure], is_not: [Creature], lacks: [flying]}}
Squee, the Immortal:
  alice: {mana: RRR, exile: ["Squee, the Immortal"]}
  script: [{cast: "Squee, the Immortal"}]
  stack: 1
Ugin, the Ineffable:
  alice: {mana: R, hand: [Shock], battlefield: [{card: "Ugin, the Ineffable", as: ugin}], library: [Craw Wurm]}
  script: [{activate: ugin, ability: 1}, {resolve: all}, {cast: Shock, targets: [Spirit]}, {resolve: all}]
  zones: {Craw Wurm: hand}
Gonti, Lord of Luxury:
  alice: {mana: BBBBBB, hand: ["Gonti, Lord of Luxury"]}
  bob: {library: [Forest, Grizzly Bears]}
  script:
    - cast: "Gonti, Lord of Luxury"
    - {resolve: all, choices: [{pick: [Grizzly Bears], by: alice}]}
    - {cast: Grizzly Bears, by: alice}
    - resolve: all
  objects: {Grizzly Bears: {controller: alice, pt: 2/2}}
Vivien, Champion of the Wilds:
  alice: {mana: R, battlefield: [{card: "Vivien, Champion of the Wilds", as: vivien}], library: [Shock, Forest]}
  script:
    - {activate: vivien, ability: 2}
    - {resolve: all, choices: [{pick: [Shock]}]}
    - {cast: Shock, targets: [bob], illegal: true}
  zones: {Shock: exile}
Genesis Wave:
  alice: {mana: GGGGGG, hand: [Genesis Wave], library: [Forest, Craw Wurm, Grizzly Bears]}
  script: [{cast: Genesis Wave, x: 3}, {resolve: all, choices: [{may: true, optional: true}, {pick: [Forest, Grizzly Bears]}]}]
  zones: {Forest: battlefield, Craw Wurm: graveyard}
Vorinclex, Monstrous Raider:
  alice: {mana: GWWWW, hand: [Battlegrowth, {card: "Elspeth, Knight-Errant", as: elspeth}], battlefield: [Hill Giant]}
  bob: {battlefield: ["Vorinclex, Monstrous Raider"]}
  script: [{cast: Battlegrowth, targets: [Hill Giant]}, {resolve: all}, {cast: elspeth}, {resolve: all}, {activate: elspeth, ability: 1}]
  objects: {Hill Giant: {pt: 3/3}, elspeth: {counters: {loyalty: 2}}}
Jace, the Mind Sculptor:
  alice: {battlefield: [{card: "Jace, the Mind Sculptor", as: jace, counters: {loyalty: 13}}]}
  bob: {hand: [Shock]}
  script: [{activate: jace, ability: 4, targets: [bob]}, {resolve: all}]
  players: {bob: {library: 1, hand: 0}}
Animist's Awakening:
  alice: {mana: GGG, hand: [Animist's Awakening], graveyard: [2 Shock], library: [Forest, Craw Wurm]}
  script: [{cast: Animist's Awakening, x: 2}, {resolve: all}]
  objects: {Forest: {zone: battlefield, tapped: false}}
Strixhaven Stadium:
  alice: {battlefield: [Grizzly Bears, {card: Strixhaven Stadium, counters: {point: 9}}]}
  script: [{attack: [Grizzly Bears]}, {advance: combat_damage}, {resolve: all}]
  result: {winner: alice}
Karn, Scion of Urza:
  alice: {battlefield: [{card: "Karn, Scion of Urza", as: karn}], library: [Shock, Forest]}
  script: [{activate: karn, ability: 1}, {resolve: all, choices: [{pick: [Forest], by: bob}]}]
  objects: {Forest: {zone: hand}, Shock: {zone: exile, counters: {silver: 1}}}
Library of Leng:
  alice: {mana: U, hand: [Careful Study], battlefield: [Library of Leng], library: [Shock, Forest]}
  script: [{cast: Careful Study}, {resolve: all, choices: [{may: true}, {may: false}]}]
  players: {alice: {library: 1, graveyard: 2}}
Goblin Welder, whose returned artifact does not see the sacrifice:
  alice: {battlefield: [Goblin Welder, Bonesplitter], graveyard: [Scrap Trawler, Ornithopter]}
  script: [{activate: Goblin Welder, targets: [Bonesplitter, Scrap Trawler]}, {resolve: all}]
  zones: {Bonesplitter: graveyard, Scrap Trawler: battlefield, Ornithopter: graveyard}
Patriarch's Bidding:
  alice: {mana: BBBBB, hand: [Patriarch's Bidding], graveyard: [Grizzly Bears, Hill Giant, Craw Wurm]}
  bob: {graveyard: [Ashcoat Bear]}
  script: [{cast: Patriarch's Bidding}, {resolve: all, choices: [{type: Bear, by: alice}, {type: Giant, by: bob}]}]
  players: {alice: {battlefield: [Grizzly Bears, Hill Giant]}, bob: {battlefield: [Ashcoat Bear]}}
Gisa, Glorious Resurrector:
  alice: {battlefield: [Grizzly Bears]}
  bob: {mana: R, hand: [Shock], battlefield: ["Gisa, Glorious Resurrector"]}
  script: [{cast: Shock, targets: [Grizzly Bears]}, {resolve: all}, {advance: upkeep}, {resolve: all}]
  objects: {Grizzly Bears: {controller: bob, has: [decayed]}}
Sunforger:
  alice:
    mana: RW
    battlefield: [Grizzly Bears, {card: Sunforger, attached_to: Grizzly Bears}]
    library: [Forest, Shock]
  script: [{activate: Sunforger, ability: 1}, {resolve: all, choices: [{pick: [Shock]}, {targets: [bob]}]}]
  players: {bob: {life: 18}}
  objects: {Shock: {zone: graveyard}, Grizzly Bears: {pt: 2/2}}
The Immortal Sun:
  alice: {battlefield: [Jace Beleren]}
  bob: {battlefield: [The Immortal Sun]}
  script: [{activate: Jace Beleren, ability: 1, illegal: true}]
  players: {alice: {hand: 0}}
