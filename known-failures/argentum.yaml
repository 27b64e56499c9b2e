# Known failures. `mtg-conformance run --update-known-failures` rewrites this file,
# and keeps comments and each entry's `note`, `rule` and `fault`.
format: 1
engine:
  name: argentum
  version: snapshot
  editions: [2026]
lacks:
- Aarakocra Sneak
- About Face
- Academy Rector
- Act on Impulse
- Adorned Pouncer
- Adriana, Captain of the Guard
- Adventurers' Guildhouse
- Aegar, the Freezing Flame
- Aegis of the Legion
- Aeromunculus
- Aether Flash
- Afterlife
- Afterlife Insurance
- Agony Warp
- Ajani's Mantra
- Ajani, Sleeper Agent
- Akki Ember-Keeper
- Akki Lavarunner // Tok-Tok, Volcano Born
- Akrasan Squire
- Alive // Well
- Alms Collector
- Altar of the Pantheon
- Ambitious Aetherborn
- Ancient Copper Dragon
- Ancient Imperiosaur
- Angel's Mercy
- Angelic Gift
- Anger
- Animate Wall
- Anointed Procession
- Aragorn, Hornburg Hero
- Arc Blade
- Arc Trail
- Arcane Lighthouse
- Arcanum Wings
- Arcbound Wanderer
- Arcbound Worker
- Archangel of Wrath
- Archery Training
- Archetype of Imagination
- Argothian Opportunist
- Arrogant Wurm
- Ashcoat Bear
- Augury Raven
- Aura Finesse
- Aven Initiate
- Aven Mindcensor
- Aven Riftwatcher
- Azure Fleet Admiral
- Baithook Angler // Hook-Haunt Drifter
- Bala Ged Recovery // Bala Ged Sanctuary
- Baneblade Scoundrel // Baneclaw Marauder
- Banisher Priest
- Bar the Gate
- Barbed Lightning
- Barkweave Crusher
- Bastion Inventor
- Bastion Protector
- Battle Strain
- Beacon of Immortality
- Bedeck // Bedazzle
- Benalish Cavalry
- Benalish Commander
- Benediction of Moons
- Berserk
- Bestial Fury
- Bident of Thassa
- Black Market
- Blade Instructor
- Blade of Selves
- Bladetusk Boar
- Blastoderm
- Blessed Wind
- Blind Hunter
- Blitz Automaton
- Blood Tyrant
- Bloodbraid Marauder
- Bloodied Ghost
- Bonecrusher Giant // Stomp
- Book Devourer
- Boon Reflection
- Brand
- Brazen Dwarf
- Breaker of Creation
- Breezekeeper
- Brimaz, King of Oreskos
- Bubbling Muck
- Budoka Gardener // Dokai, Weaver of Life
- Burning-Tree Emissary
- Burrenton Bombardier
- Bushi Tenderfoot // Kenzo the Hardhearted
- Cached Defenses
- Calciderm
- Campaign of Vengeance
- Canopy Claws
- Caprichrome
- Captain's Maneuver
- Carnage Tyrant
- Carth the Lion
- Cast Through Time
- Cathedral of Serra
- Cave Tiger
- Caverns of Despair
- Cerulean Wisps
- Chameleon Colossus
- Chance Encounter
- Chandra's Spitfire
- Changeling Hero
- Chaoslace
- Chimeric Staff
- Chromatic Orrery
- Chronostutter
- 'Circle of Protection: Red'
- Citadel Siege
- Clergy of the Holy Nimbus
- Cloudfin Raptor
- Cloudshift
- Coastal Discovery
- Coat of Arms
- Coat with Venom
- Colossal Might
- Colossus Hammer
- Combust
- Commander's Insignia
- Concerted Effort
- Concordant Crossroads
- Consign // Oblivion
- Contact Other Plane
- Contentious Plan
- Conversion
- Copy Artifact
- Copy Enchantment
- Cosi's Trickster
- Council's Judgment
- Courtly Provocateur
- Cram Session
- Crashing Tide
- Crawlspace
- Crazed Firecat
- Croaking Counterpart
- Culling Drone
- Cunning Sparkmage
- Curse of Death's Hold
- Curse of Vitality
- Curtain of Light
- Cut // Ribbons
- Cyberman Patrol
- Cystbearer
- Cytoshape
- Dakmor Lancer
- Darkest Hour
- Darksteel Garrison
- Darksteel Myr
- Dauthi Marauder
- Day of Destiny
- Dead Reveler
- Death Ward
- Deathgreeter
- Deathlace
- Deathrite Shaman
- Deeproot Warrior
- Defiant Vanguard
- Deflection
- Devoted Retainer
- Diminish
- Dimir Doppelganger
- Dimir Spybug
- Direct Current
- Dispossess
- Disrupt Decorum
- Divine Intervention
- Diviner's Portent
- Dominating Licid
- Donate
- Doom Blade
- Door to Nothingness
- Doran, the Siege Tower
- Double Cleave
- Double Major
- Doubling Cube
- Drannith Healer
- Dream Prowler
- Dreamtail Heron
- Dregscape Zombie
- Drift of Phantasms
- Drudge Beetle
- Druid's Deliverance
- Dryad Sophisticate
- Duskmantle Seer
- Dwarven Reinforcements
- Eagle Vision
- Echoing Truth
- Edgewall Innkeeper
- Eldrazi Conscription
- Electrickery
- Elesh Norn, Grand Cenobite
- Ellivere of the Wild Court
- Elspeth, Knight-Errant
- Elvish Piper
- Emerald Charm
- Emperor Crocodile
- Enchanted Evening
- Endless One
- Endless Swarm
- Enraged Revolutionary
- Environmental Sciences
- Eon Hub
- Essence Warden
- Essence of the Wild
- Ethereal Ambush
- Ethereal Haze
- Ettercap // Web Shot
- Exalted Dragon
- Excavation Technique
- Exhume
- Exploration
- Exquisite Blood
- Eye of Doom
- Eyes in the Skies
- Eyes of Gitaxias
- Falconer Adept
- False Demise
- Falter
- Far // Away
- Fate Transfer
- Fatigue
- Favorable Winds
- Fearless Pup
- Fecundity
- Ferocity
- Fervor
- Field of Ruin
- Fire // Ice
- Firkraag, Cunning Instigator
- Firmament Sage
- Flame Jab
- Flame Rift
- Flame Spill
- Flameblade Adept
- Flamespeaker Adept
- Flash Foliage
- Flawless Maneuver
- Flayer Husk
- Fleecemane Lion
- Fleshwrither
- Flicker
- Flicker of Fate
- Fling
- Fog Elemental
- Fog Patch
- Force Spike
- Force of Savagery
- Foriysian Brigade
- Fork
- Forked-Branch Garami
- Frenzied Raider
- Frenzy Sliver
- Fresh Meat
- Frontline Heroism
- Fruit of Tizerus
- Fungusaur
- Furnace of Rath
- Furtive Homunculus
- Gaddock Teeg
- Garruk Wildspeaker
- Garruk's Horde
- Gather Specimens
- Gatstaf Arsonists // Gatstaf Ravagers
- Gearshift Ace
- Genesis Chamber
- Ghostflame Sliver
- Ghostly Flicker
- Ghostly Prison
- Gideon, Ally of Zendikar
- Gild
- Glacial Ray
- Gladecover Scout
- Glasspool Mimic // Glasspool Shore
- Glimpse of Nature
- Glint-Sleeve Artisan
- Glistener Elf
- Gloom Stalker
- Gnarlid Pack
- Gnat Miser
- Goblin Electromancer
- Goblin Freerunner
- Goblin Morningstar
- Goblin War Drums
- Godhead of Awe
- Golden-Scale Aeronaut
- Gore-House Chainwalker
- Gorehorn Minotaurs
- Graceful Restoration
- Grafdigger's Cage
- Grafted Wargear
- Grapeshot
- Gravebane Zombie
- Gravity Sphere
- Gray Merchant of Asphodel
- Great Intelligence's Plan
- Greater Gargadon
- Greater Mossdog
- Guardian of New Benalia
- Gurmag Angler
- Gust Walker
- Gut Shot
- Hakbal of the Surging Soul
- Halvar, God of Battle // Sword of the Realms
- Helm of Awakening
- Hero of Bladehold
- High Ground
- Hipparion
- Hissing Miasma
- Honor of the Pure
- Hopeful Eidolon
- Hostage Taker
- Hotshot Mechanic
- Howling Mine
- Humble
- Humility
- Hundred-Talon Kami
- Hydra Broodmaster
- Hyena Umbra
- Hymn to Tourach
- Icehide Golem
- Illusionary Forces
- Immediate Action
- Imposing Sovereign
- In the Web of War
- Inaction Injunction
- Increasing Confusion
- Indestructibility
- Inferno Titan
- Innocent Blood
- Inscription of Abundance
- Insist
- Instill Energy
- Invasion of Dominaria // Serra Faithkeeper
- Invasion of Zendikar // Awakened Skyclave
- Invert // Invent
- Invigorating Surge
- Iridescent Angel
- Ivory Mask
- Jace Beleren
- Jace, Memory Adept
- Jackal Familiar
- Jackal Pup
- Jade Mage
- Jade Statue
- Jilt
- Join the Maestros
- Joraga Warcaller
- Junk Jet
- Jötun Owl Keeper
- Kaheera, the Orphanguard
- Karakas
- Karn's Touch
- Kasmina's Transmutation
- Keldon Halberdier
- Khalni Hydra
- Khenra Eternal
- Kindle
- Kismet
- Kitsune Palliator
- Kjeldoran Frostbeast
- Knight of Autumn
- Knight of Cliffhaven
- Kodama's Might
- Kokusho, the Evening Star
- Kolaghan's Command
- Koll, the Forgemaster
- Konda, Lord of Eiganjo
- Kormus Bell
- Labyrinth of Skophos
- Laccolith Grunt
- Lairwatch Giant
- Latchkey Faerie
- Leapfrog
- Ley Weaver
- Leyline of Punishment
- Leyline of Sanctity
- Leyline of Singularity
- Lich's Mirror
- Lieutenants of the Guard
- Life and Limb
- Lifelink
- Light of Day
- Liliana's Contract
- Lion's Eye Diamond
- Liquimetal Coating
- Lithoform Engine
- Living Lands
- Living Plane
- Loaming Shaman
- Loathsome Chimera
- Longtusk Cub
- Look Skyward and Despair
- Lore Weaver
- Lost Order of Jarkeld
- Lotus Bloom
- Lotus Petal
- Lure
- Lymph Sliver
- Magical Hack
- Magus of the Moon
- Mana Chains
- Mana Leak
- Manabarbs
- Mandate of Peace
- Marchesa, the Black Rose
- Mardu Scout
- Maro
- Marrow Chomper
- Mass Diminish
- Master Thief
- Master of Waves
- Meddling Mage
- Meditate
- Meekstone
- Megrim
- Melira's Keepers
- Memory Lapse
- Mending Hands
- Mental Misstep
- Merfolk Branchwalker
- Merfolk Secretkeeper // Venture Deeper
- Midnight Clock
- Might of the Masses
- Military Intelligence
- Mimic Vat
- Mind Control
- Ministrant of Obligation
- Minsc, Beloved Ranger
- Mirari
- Mirror Gallery
- Mist Dancer
- Mistbind Clique
- Mizzix's Mastery
- Mobilizer Mech
- Mogg Flunkies
- Moment of Silence
- Moonlit Wake
- Moonmist
- Morality Shift
- Mother of Runes
- Mu Yanling, Sky Dancer
- Multani's Presence
- Muraganda Petroglyphs
- Murktide Regent
- Mutavault
- Mysterious Pathlighter
- Mystic Gate
- Narcomoeba
- Nature's Revolt
- Necropotence
- Necrotic Ooze
- Nest of Scarabs
- Nether Spirit
- Neurok Transmuter
- Nevinyrral, Urborg Tyrant
- Night Market Lookout
- Ninja of the Deep Hours
- Ninja of the New Moon
- No Mercy
- No Way Out
- Nuclear Fallout
- Null Profusion
- Nyx-Fleece Ram
- Nyxborn Rollicker
- Nyxborn Unicorn
- Oaken Brawler
- Oblivion Ring
- Octomancer
- Ogre Shaman
- Ominous Harvest
- Ondu Spiritdancer
- One with the Stars
- Opalescence
- Open the Vaults
- Oracle of Nectars
- Orb of Dreams
- Ordruun Mentor
- Orim
- Otherworldly Journey
- Pact of the Titan
- Palace Guard
- Palace Jailer
- Palace Sentinels
- Panharmonicon
- Panic
- Paradise Plume
- Paradox Haze
- Parallel Lives
- Pariah
- Path of Bravery
- Patron of the Akki
- Pentad Prism
- Perish
- Pestilence
- Pestilent Spirit
- Petrified Wood-Kin
- Phantasmal Bear
- Phantom Tiger
- Pharika's Cure
- Phlage, Titan of Fire's Fury
- Phyrexian Dreadnought
- Phyrexian Metamorph
- Phyrexian Negator
- Phyrexian Soulgorger
- Pit Scorpion
- Pithing Needle
- Pixie Guide
- Plague Nurse
- Plague Rats
- Planar Cleansing
- Platinum Emperion
- Poison the Cup
- Pontiff of Blight
- Porcelain Legionnaire
- Portal Mage
- Pouncing Jaguar
- Power of Fire
- Prey Upon
- Prized Unicorn
- Profane Memento
- Prologue to Phyresis
- Pteramander
- Pull from Eternity
- Puncture Blast
- Purelace
- Purphoros, God of the Forge
- Qarsi Sadist
- Quicksilver Gargantuan
- Rabbit Battery
- Radiant Flames
- Radical Idea
- Raffine's Informant
- Raffine, Scheming Seer
- Rakdos Cackler
- Rampaging Ferocidon
- Rancor
- Ransom Note
- Rasputin Dreamweaver
- Ratchet Bomb
- Ray of Command
- Razorgrass Screen
- Reality Ripple
- Reanimate
- Reckless Pyrosurfer
- Redirect
- Relentless Advance
- Relentless Assault
- Relief Captain
- Remand
- Renegade Krasis
- Renounce the Guilds
- Replenish
- Reset
- Reverberate
- Revoke Privileges
- Rhox
- Rhystic Study
- Rhythm of the Wild
- Rift Bolt
- Rime Dryad
- Rise from the Grave
- Riveteers Decoy
- Rograkh, Son of Rohgahh
- Rolling Thunder
- Roots
- Roots of All Evil
- Rootwalla
- Rowen
- Royal Trooper
- Rune of Flight
- Sacred Ground
- Safe Passage
- Saiba Cryptomancer
- Samurai of the Pale Curtain
- Sandbar Crocodile
- Sanguine Bond
- Sarkhan the Masterless
- Saw It Coming
- Scale Up
- Scorn Effigy
- Scroll Thief
- Search Party Captain
- Searing Touch
- Secrets of the Golden City
- Sedge Troll
- Selfless Squire
- Sensei Golden-Tail
- Serra Ascendant
- Serra Avatar
- Serra Aviary
- Serra Paragon
- Shadow Slice
- Shepherd of Heroes
- Shrink
- Shu Cavalry
- Sigarda's Aid
- Sigardian Savior
- Silence
- Silvergill Adept
- Simian Grunts
- Simic Initiate
- Skewer the Critics
- Skilled Animator
- Skinrender
- Skred
- Skullcrack
- Sky Skiff
- Skyreach Manta
- Skyshroud Behemoth
- Sleight of Mind
- Slicer, Hired Muscle // Slicer, High-Speed Antagonist
- Smallpox
- Smuggler's Copter
- Snake Cult Initiation
- Snake of the Golden Grove
- Sneak Attack
- Snow-Covered Forest
- Snow-Covered Mountain
- Snubhorn Sentry
- Solemnity
- Soltari Foot Soldier
- Song of the Dryads
- Soul Conduit
- Soul Summons
- Soul's Fire
- Sower of Temptation
- Spark Double
- Sparktongue Dragon
- Spatial Contortion
- Speedway Fanatic
- Spellbook
- Sphere of Law
- Sphere of Resistance
- Sphinx's Revelation
- Sphinx-Bone Wand
- Spike Feeder
- Spin into Myth
- Spirit Link
- Spirit of the Labyrinth
- Splinter
- Spontaneous Flight
- Sprout
- Squad Commander
- Squallmonger
- Sram's Expertise
- Staggershock
- Standstill
- Star Pupil
- Stasis
- Steady Aim
- Steal Enchantment
- Steel Golem
- Steelclaw Lance
- Steeling Stance
- Steward of Solidarity
- Stinkweed Imp
- Stormscape Battlemage
- Strict Proctor
- Strionic Resonator
- Student of Warfare
- Sublime Exhalation
- Sudden Shock
- Sun's Bounty
- Sundial of the Infinite
- Sunlance
- Suppression Field
- Surging Sentinels
- Sutured Ghoul
- Svogthos, the Restless Tomb
- Switcheroo
- Swords to Plowshares
- Sylvan Shepherd
- Symbiosis
- Syndic of Tithes
- Tah-Crop Skirmisher
- Tainted Remedy
- Tainted Strike
- Talruum Piper
- Tarmogoyf
- Tatterkite
- Tavern Ruffian // Tavern Smasher
- Teferi's Imp
- Tel-Jilad Wolf
- Telepathy
- Temple Elder
- Tendrils of Corruption
- Termagant Swarm
- Test of Endurance
- Test of Faith
- The Elder Dragon War
- The First Sliver
- The Very Soil Shall Shake
- Thieving Magpie
- Thornscape Battlemage
- Thought Reflection
- Thraben Gargoyle // Stonewing Antagonizer
- Thunder-Thrash Elder
- Thunderous Wrath
- Thunderscape Familiar
- Ticking Gnomes
- Tidewalker
- Tin Street Hooligan
- Tolaria
- Tolarian Winds
- Tome Scour
- Tooth, Claw, and Tail
- Topan Freeblade
- Torbran, Thane of Red Fell
- Torrential Gearhulk
- Toxic Deluge
- Train of Thought
- Transguild Courier
- Transmogrifying Licid
- Tree of Redemption
- Trinisphere
- True-Name Nemesis
- Trumpeting Armodon
- Trusted Forcemage
- Turn Aside
- Turn to Frog
- Turn to Mist
- Twincast
- Tyranid Prime
- Ulamog's Crusher
- Ultimate Price
- Ultramarines Honour Guard
- Underworld Dreams
- Undying Evil
- Unleash Fury
- Unstable Shapeshifter
- Urborg, Tomb of Yawgmoth
- Urza's Armor
- Valor Made Real
- Varolz, the Scar-Striped
- Vedalken Orrery
- Venerated Teacher
- Vesuvan Doppelganger
- Veteran Dungeoneer
- Veteran Explorer
- Veteran Motorist
- Veteran Swordsmith
- Village Ironsmith // Ironfang
- Viridian Betrayers
- Virulent Sliver
- Viscera Seer
- Vision Skeins
- Vitalize
- Voice of All
- Void Winnower
- Vulshok Splitter
- Wall of Essence
- Wall of Omens
- Wall of Roots
- Wall of Tears
- Warrior en-Kor
- Warrior's Resolve
- Wasteland
- Watcher for Tomorrow
- Waxing Moon
- Waylay
- Wayward Servant
- Wei Strike Force
- Westgate Regent
- Wibbly-wobbly, Timey-wimey
- Wild Beastmaster
- Wild Growth
- Wild Mongrel
- Wildgrowth Walker
- Winged Sliver
- Wings of the Guard
- Winter Orb
- Winter Sky
- Wizard Class
- Wolverine Pack
- Wonder
- Worship
- Wren's Run Packmaster
- Wyrm's Crossing Patrol
- Xenograft
- Yawgmoth's Bargain
- Yixlid Jailer
- Yoked Plowbeast
- Yoshimaru, Ever Faithful
- Zada, Hedron Grinder
- Zhur-Taa Goblin
- Zoetic Cavern
- Zulaport Cutthroat
- archenemy
- chance
- conspiracy
- designations
- emblems
- first-turn
- invented-cards
- one-defender
- range-of-influence
- simultaneous-timestamps
- stickers
- structured-abilities
- trigger-order
- vanguard
cases:
  ability-is-not-a-spell:
    fail: [2026]
    seen: 'step 2 (cast: Counterspell): the engine accepted an illegal cast'
    cause: allows-cast.counterspell
    rule: '113.9'
    fault: rule
    note: The action processor takes an ability for "target spell".
  ability-on-the-stack-is-not-a-spell:
    fail: [2026]
    seen: 'step 3 (cast: Counterspell): the engine accepted an illegal cast'
    cause: allows-cast.602.2a
    rule: '113.9'
    fault: rule
    note: The action processor takes an ability for "target spell".
  ability-that-draws-and-adds-mana-resolves-at-once:
    fail: [2026]
    seen: 'the final expectation: stack: expected [], got [{ability: Darkwater Egg}]'
    cause: turn-draw
    rule: 605.1a
    fault: card
    note: Darkwater Egg's ability is no mana ability, as under the rules of November 2026.
  ability-that-mills-for-mana-pays-for-a-spell:
    fail: [2026]
    seen: 'step 1 (cast: Bonesplitter): the engine refused a legal cast: Selected mana sources cannot pay this spell''s cost'
    cause: refuses.bonesplitter
    rule: 605.1a
    fault: card
    note: Millikin's ability is no mana ability, as under the rules of November 2026.
  active-player-acts-first-after-opponents-spell-resolves:
    fail: [2026]
    seen: 'the final expectation: priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  artifact-taps-for-mana-and-is-then-sacrificed-for-more:
    unsupported: [2026]
    seen: 'step 1 (cast: Juggernaut): Argentum does not use every kind of mana source by itself'
    note: ''
  attacker-assigns-exactly-its-power-to-its-blockers:
    fail: [2026]
    seen: 'step 3 (advance: end_combat): the engine accepted the illegal answer {assign: {Llanowar Elves: 1, Savannah Lions: 1}}'
    cause: allows-assign.510.1a
    rule: 510.1a
    fault: rule
    note: An assignment of less damage than the power is accepted.
  attacker-of-a-player-who-left-deals-no-damage:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 20, got 22'
    cause: no-priority-in-declare-blockers
    rule: 800.4e
    fault: rule
    note: An attacker still deals damage to a player who has left the game.
  aura-falls-when-its-land-stops-being-a-creature:
    fail: [2026]
    seen: 'step 6 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    cause: no-priority-in-cleanup
    rule: 514.3a
    fault: rule
    note: State-based actions are not checked in the cleanup step, and nobody gets priority there.
  beheld-dragon-need-not-stay:
    fail: [2026]
    seen: 'step 2 (cast: Dispelling Exhale): the answer {may: true} was never asked for'
    cause: keyword.701.4a
    rule: 601.2b
    fault: card
    note: Dispelling Exhale beholds as it resolves, not as a cost.
  blocker-stays-blocking-after-its-attacker-leaves:
    fail: [2026]
    seen: 'the final expectation: objects.Craw Wurm.blocking: expected true, got false'
    cause: stops-blocking
    rule: 509.1g
    fault: rule
    note: A creature stops blocking when the attacker leaves combat.
  both-players-add-to-a-half-resolved-stack:
    fail: [2026]
    seen: 'step 4 (expect): priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  cascade-twice-casts-two-cards:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {may: true} was never asked for'
    cause: keyword.702.85c
    rule: 702.85a
    fault: card
    note: Maelstrom Wanderer has the word cascade, and no ability behind it.
  cast-copy-of-a-card-is-a-spell:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 18, got 16'
    cause: leaves-stack
    rule: 603.2c
    fault: rule
    note: A spell that is cast during a resolution makes abilities trigger twice.
  check-follows-the-declaration-of-attackers:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected graveyard, got battlefield'
    cause: lethal-damage
    rule: '704.3'
    fault: rule
    note: State-based actions are not checked after attackers are declared.
  choosing-a-triggers-target-does-not-give-priority:
    fail: [2026]
    seen: 'the final expectation: priority: expected alice, got bob'
    cause: priority-in-declare-blockers
    rule: '510.3'
    fault: rule
    note: Whoever made the last decision gets priority, here by choosing a trigger's target.
  color-indicator:
    fail: [2026]
    seen: 'the final expectation: objects.Crimson Kobolds.colors: expected [red], got []'
    cause: layers.107.13
    rule: '204.2'
    fault: card
    note: Crimson Kobolds has no colour indicator.
  conspire-taps-two-creatures-for-a-copy:
    unsupported: [2026]
    seen: 'step 1 (cast: Burn Trail): the bridge cannot tell Argentum to pay with conspire'
    note: ''
  controller-orders-effects-on-counters:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {pick: [Hardened Scales]} was never asked for'
    cause: replacement.616.1
    rule: '616.1'
    fault: rule
    note: Effects that change a number of counters apply in the order of the battlefield, and nobody is asked.
  copy-makes-its-own-choice:
    fail: [2026]
    seen: 'step 4 (resolve: all): the answer {type: Giant} was never asked for'
    cause: layers.707.6
    rule: '707.6'
    fault: rule
    note: What enters as a copy skips the choices that the copied card makes as it enters.
  copy-of-a-face-down-creature-is-a-blank:
    fail: [2026]
    seen: 'the final expectation: objects.clone.pt: expected 2/2, got 4/5'
    cause: entering.613.2b
    rule: '707.2'
    fault: rule
    note: A copy of a face-down permanent gets the values of the card.
  copy-of-a-face-down-creature-is-face-up:
    fail: [2026]
    seen: 'the final expectation: objects.Clone.pt: expected 2/2, got 6/6'
    cause: entering.707.2
    rule: '707.2'
    fault: rule
    note: A copy of a face-down permanent gets the values of the card.
  countered-flashback-spell-is-exiled:
    fail: [2026]
    seen: 'the final expectation: objects.Think Twice.zone: expected exile, got graveyard'
    cause: keyword.702.34a
    rule: 702.34a
    fault: rule
    note: A spell cast with flashback goes to the graveyard if it is countered.
  creature-dies-in-cleanup-when-its-boost-ends:
    fail: [2026]
    seen: 'step 5 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    cause: no-priority-in-cleanup
    rule: 514.3a
    fault: rule
    note: State-based actions are not checked in the cleanup step, and nobody gets priority there.
  creature-shock-and-growth-resolve-last-to-first:
    fail: [2026]
    seen: 'step 7 (expect): priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  creature-with-nobody-to-return-to-is-exiled:
    fail: [2026]
    seen: 'the final expectation: objects.Hill Giant.zone: expected exile, got battlefield'
    cause: leaves-game
    rule: 800.4c
    fault: rule
    note: A permanent that would go back to a player who has left stays on the battlefield.
  creature-won-back-cannot-attack-that-turn:
    fail: [2026]
    seen: 'step 3 (attack: [Grizzly Bears]): the engine accepted the illegal answer {attack: [Hill Giant]}'
    cause: allows-attack.508.1a
    rule: '302.6'
    fault: rule
    note: A change of control by a static ability brings no summoning sickness.
  cycling-trigger-works-from-where-the-card-went:
    fail: [2026]
    seen: 'the final expectation: players.alice.hand: expected 0, got 1'
    cause: keyword.702.29c
    rule: 702.29a
    fault: rule
    note: 'Cycling does not use the stack: the card is drawn at once.'
  damage-is-split-among-blockers-in-no-order:
    fail: [2026]
    seen: 'step 3 (advance: end_combat): the engine refused the legal answer {assign: {Hurloon Minotaur: 2, Wall of Wood: 2}}'
    cause: priority-in-declare-blockers
    rule: 510.1c
    fault: rule
    note: All blockers but one that get any damage must get lethal damage.
  dead-attacker-is-known-by-what-was-attached:
    fail: [2026]
    seen: 'the final expectation: players.alice.hand: expected 2, got 1'
    cause: leaves-stack
    rule: 608.2h
    fault: card
    note: Wyleth counts every permanent that its controller has.
  dead-creature-is-gone-before-anyone-can-act:
    fail: [2026]
    seen: 'step 3 (expect): priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  death-in-cleanup-lets-both-players-act:
    fail: [2026]
    seen: 'step 4 (advance: cleanup): cleanup went by without priority, and the game is in upkeep'
    cause: no-priority-in-cleanup
    rule: 514.3a
    fault: rule
    note: State-based actions are not checked in the cleanup step, and nobody gets priority there.
  death-trigger-goes-to-last-controller:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 22, got 20'
    cause: effect.603.3a
    rule: 603.3a
    fault: rule
    note: A creature's own death trigger goes to its owner.
  death-trigger-looks-only-in-the-graveyard:
    fail: [2026]
    seen: 'the final expectation: objects.Endless Cockroaches.zone: expected exile, got hand'
    cause: effect.603.6c
    rule: 603.6c
    fault: card
    note: Endless Cockroaches returns from whatever zone it is in.
  defenders-action-reopens-a-combat-step:
    fail: [2026]
    seen: 'step 7 (expect): priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  departed-source-is-read-as-last-known:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 16, got 19'
    cause: leaves-stack
    rule: 608.2h
    fault: rule
    note: The power of a source that has left the battlefield is taken as printed.
  each-aura-falls-one-round-after-its-elf:
    fail: [2026]
    seen: 'the final expectation: priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  each-exalted-counter-triggers:
    unsupported: [2026]
    seen: Argentum has no exalted counters
    note: ''
  effect-makes-a-player-lose-in-mid-resolution:
    fail: [2026]
    seen: 'the final expectation: result: expected {winner: alice}, got draw'
    cause: effect.triskaidekaphobia
    rule: '104.1'
    fault: rule
    note: The game ends only with the next state-based actions, so the resolution goes on after a win or loss.
  elf-death-makes-damage-on-heedless-one-lethal:
    fail: [2026]
    seen: 'the final expectation: priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  endure-makes-a-spirit-if-the-creature-is-gone:
    unsupported: [2026]
    seen: 'step 2 (resolve: top): the engine asks {kind: option, by: alice, source: Fortress Kin-Guard, options: [Put 1 +1/+1 counter(s) on this creature, Create a 1/1 white Spirit creature token]}, in words tha'
    note: ''
  endure-zero-does-nothing:
    unsupported: [2026]
    seen: 'step 2 (resolve: all): the engine asks {kind: option, by: alice, source: first, options: [Put X +1/+1 counter(s) on this creature, Create a X/X white Spirit creature token]}, in words that the case do'
    note: ''
  entwined-modes-happen-in-printed-order:
    unsupported: [2026]
    seen: 'step 1 (cast: Promise of Power): the bridge cannot tell Argentum to pay with entwine'
    note: ''
  equipment-falls-off-a-land-that-stops-being-a-creature:
    fail: [2026]
    seen: 'the final expectation: objects.Bonesplitter.attached_to: expected null, got Mishra''s Factory'
    cause: no-priority-in-cleanup
    rule: 514.3a
    fault: rule
    note: State-based actions are not checked in the cleanup step, and nobody gets priority there.
  exile-until-it-leaves-ends-without-the-stack:
    fail: [2026]
    seen: 'the final expectation: objects.Grizzly Bears.zone: expected battlefield, got exile'
    cause: effect.400.7
    rule: '610.3'
    fault: card
    note: Banishing Light returns the card with a triggered ability.
  face-down-spell-has-no-characteristics:
    fail: [2026]
    seen: 'step 2 (cast: Disdainful Stroke): the engine accepted an illegal cast'
    cause: allows-cast.disdainful-stroke
    rule: '708.4'
    fault: rule
    note: A face-down spell has its card's mana value.
  first-strike-gained-too-late-costs-no-damage:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 14, got 18'
    cause: combat-damage.510.4
    rule: '510.4'
    fault: rule
    note: The second damage step goes by who has first or double strike then, not by who has dealt damage.
  first-strike-gained-too-late-leaves-the-regular-hit:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 14, got 18'
    cause: keyword.702.7c
    rule: '510.4'
    fault: rule
    note: The second damage step goes by who has first or double strike then, not by who has dealt damage.
  five-steps-each-give-priority:
    fail: [2026]
    seen: 'step 10 (expect): priority: expected alice, got bob'
    cause: priority-in-declare-blockers
    rule: '509.2'
    fault: rule
    note: The defending player keeps priority after declaring blockers.
  forage-exiles-three-cards:
    unsupported: [2026]
    seen: 'step 1 (cast: Feed the Cycle): Argentum''s modes for Feed the Cycle are not the card''s'
    note: ''
  gift-given-triggers:
    unsupported: [2026]
    seen: 'step 1 (cast: Nocturnal Hunger): the bridge cannot tell Argentum to pay with gift'
    note: ''
  gift-not-promised-gives-nothing:
    unsupported: [2026]
    seen: 'step 1 (cast: Nocturnal Hunger): Argentum''s modes for Nocturnal Hunger are not the card''s'
    note: ''
  gift-of-a-countered-spell-is-not-given:
    unsupported: [2026]
    seen: 'step 1 (cast: Nocturnal Hunger): the bridge cannot tell Argentum to pay with gift'
    note: ''
  gift-of-a-fish-adds-a-target:
    unsupported: [2026]
    seen: 'step 1 (cast: Mind Spiral): Argentum''s modes for Mind Spiral are not the card''s'
    note: ''
  gift-of-a-treasure:
    unsupported: [2026]
    seen: 'step 1 (cast: Blooming Blast): the bridge cannot tell Argentum to pay with gift'
    note: ''
  gift-on-a-permanent-is-a-trigger:
    unsupported: [2026]
    seen: 'step 1 (cast: Scrapshooter): the bridge cannot tell Argentum to pay with gift'
    note: ''
  gift-promised-changes-the-target:
    unsupported: [2026]
    seen: 'step 2 (cast: Long River''s Pull): Argentum''s modes for Long River''s Pull are not the card''s'
    note: ''
  gift-promised-is-given-on-resolution:
    unsupported: [2026]
    seen: 'step 1 (cast: Nocturnal Hunger): the bridge cannot tell Argentum to pay with gift'
    note: ''
  illegal-activation-costs-nothing:
    fail: [2026]
    seen: 'step 1 (activate: Mogg Fanatic): the engine accepted an illegal activate'
    cause: allows-activate.602.2
    rule: '115.4'
    fault: rule
    note: The action processor takes any permanent for "any target".
  keeping-a-dying-legend-loses-both:
    fail: [2026]
    seen: 'the start: the answer {keep: dying} was never asked for'
    cause: legend-rule
    rule: '704.3'
    fault: rule
    note: State-based actions are performed one after another, lethal damage before the legend rule.
  land-creature-is-played:
    fail: [2026]
    seen: 'step 1 (cast: Dryad Arbor): the engine accepted an illegal cast'
    cause: allows-cast.305.9
    rule: '305.9'
    fault: rule
    note: The action processor lets a land creature be cast.
  landwalk-goes-by-current-land-type:
    fail: [2026]
    seen: 'step 2 (block: {Axebane Beast: Grizzly Bears}): the engine accepted the illegal answer {block: {Axebane Beast: Bog Wraith}}'
    cause: keyword.702.14c
    rule: 702.14c
    fault: rule
    note: Landwalk looks at a land's printed types.
  landwalk-looks-at-the-player-attacked:
    fail: [2026]
    seen: 'step 2 (block: {Wall of Stone: Bog Wraith}): the engine gave no chance to block'
    cause: stops-blocking
    rule: '802.4'
    fault: rule
    note: The first defending player gets priority before the second has declared blockers.
  later-control-effect-outlasts-an-earlier-one:
    fail: [2026]
    seen: 'step 4 (expect): objects.Grizzly Bears.controller: expected alice, got carol'
    cause: timestamps.613.7
    rule: 613.7a
    fault: rule
    note: A permanent gets no timestamp, so static abilities apply in the order of their controllers' seats.
  later-copy-effect-drops-the-counters:
    fail: [2026]
    seen: 'step 2 (resolve: all): the answer {may: true} was asked for only 1 of 2 times'
    cause: entering.707.9e
    rule: '707.6'
    fault: rule
    note: What enters as a copy skips the choices that the copied card makes as it enters.
  legend-rule-follows-a-land-play:
    fail: [2026]
    seen: 'step 1 (play: new): the answer {keep: new} was never asked for'
    cause: legend-rule
    rule: '704.3'
    fault: rule
    note: State-based actions are not checked after a land is played.
  legends-with-one-owner-and-two-controllers-coexist:
    fail: [2026]
    seen: 'the start: the engine asks {kind: keep, by: bob, options: [taken, left]}, and the step''s `choices` have no answer to that'
    cause: asks-keep.704.5j
    rule: 704.5j
    fault: rule
    note: The legend rule goes by whom a permanent entered under, not by who controls it.
  losing-double-strike-cancels-the-second-hit:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 18, got 16'
    cause: priority-after-resolving
    rule: '510.4'
    fault: rule
    note: The second damage step goes by who has first or double strike then, not by who has dealt damage.
  mana-ability-interrupts-a-series-of-passes:
    fail: [2026]
    seen: 'the final expectation: stack: expected [Grizzly Bears], got []'
    cause: leaves-stack
    rule: '117.4'
    fault: rule
    note: A mana ability does not break a series of passes.
  meld-makes-one-permanent:
    fail: [2026]
    seen: 'step 3 (label): {name: Chittering Host, zone: battlefield} fits nothing in the game'
    cause: keyword.701.42a
    rule: 701.42a
    fault: card
    note: Graf Rats lacks the ability that melds it.
  meld-needs-the-real-pair:
    fail: [2026]
    seen: 'the final expectation: players.alice.exile: expected [Graf Rats, Clone], got []'
    cause: keyword.701.42b
    rule: 701.42a
    fault: card
    note: Graf Rats lacks the ability that melds it.
  meld-pair-of-angels:
    fail: [2026]
    seen: 'the final expectation: count: expected 1 of {zone: battlefield, pt: 9/10}, got 0'
    cause: missed-trigger.gisela-the-broken-blade
    rule: 701.42a
    fault: card
    note: Gisela, the Broken Blade lacks the ability that melds her.
  meld-pair-with-a-land:
    unsupported: [2026]
    seen: 'step 1 (activate: Hanweir Battlements): Argentum''s abilities for Hanweir Battlements cannot be matched to its text'
    note: ''
  melded-cards-are-replaced-together:
    fail: [2026]
    seen: 'step 2 (cast: Murder): {name: Chittering Host} fits nothing in the game'
    cause: missed-trigger.graf-rats
    rule: 701.42a
    fault: card
    note: Graf Rats lacks the ability that melds it.
  melded-permanent-has-both-mana-values:
    fail: [2026]
    seen: 'step 3 (label): {name: Chittering Host, zone: battlefield} fits nothing in the game'
    cause: missed-trigger.graf-rats
    rule: 701.42a
    fault: card
    note: Graf Rats lacks the ability that melds it.
  must-attack-does-not-force-a-payment:
    fail: [2026]
    seen: 'step 1 (attack: []): the engine refused the legal answer {attack: []}'
    cause: refuses-attack.508.1d
    rule: 508.1d
    fault: rule
    note: A creature that must attack has to, even where attacking has a cost.
  newest-extra-turn-is-taken-first:
    fail: [2026]
    seen: 'step 6 (expect): active: expected bob, got alice'
    cause: extra-active.500.7
    rule: '500.7'
    fault: rule
    note: An extra turn is made by skipping the opponents' next turns, so two extra turns come in the wrong order.
  next-card-of-the-library-can-be-played-at-once:
    unsupported: [2026]
    seen: 'step 3 (cast: Shock): Argentum does not use all of the sources that are named'
    note: ''
  no-first-striker-in-combat-means-one-damage-step:
    fail: [2026]
    seen: 'step 5 (pass: alice): bob has priority, not alice'
    cause: priority-after-resolving
    rule: '509.2'
    fault: rule
    note: The defending player keeps priority after declaring blockers.
  nonbasic-land-loses-its-entry-ability-to-blood-moon:
    fail: [2026]
    seen: 'step 1 (play: Steam Vents): the engine asks {kind: may, by: alice, source: Steam Vents}, and the step''s `choices` have no answer to that'
    cause: entering.614.12
    rule: '614.12'
    fault: rule
    note: A land enters by its printed abilities, though an effect would remove them.
  optional-mill-needs-enough-cards:
    fail: [2026]
    seen: 'the final expectation: players.alice.library: expected 2, got 0'
    cause: impossible-option
    rule: 701.17b
    fault: rule
    note: A player may choose to mill more cards than the library has.
  orchard-without-opposing-lands:
    fail: [2026]
    seen: 'step 1 (activate: mine): the engine asks {kind: color, by: alice, source: mine, options: [white, blue, black, red, green]}, and the step''s `choices` have no answer to that'
    cause: asks-color
    rule: '106.7'
    fault: rule
    note: A land that makes what other lands could make is itself taken to make every colour.
  other-opposed-counters-do-not-cancel:
    unsupported: [2026]
    seen: Argentum has no +2/+2 counters
    note: ''
  phased-out-until-skips-the-untap-step:
    fail: [2026]
    seen: 'the final expectation: stack: expected [], got [{ability: Oubliette}]'
    cause: effect.disenchant
    rule: '610.4'
    fault: card
    note: Oubliette phases the creature in with a triggered ability.
  pile-may-be-empty:
    unsupported: [2026]
    seen: 'step 2 (resolve: top): the engine asks {kind: option, by: alice, source: Fact or Fiction, options: [Pile 1, Pile 2]}, in words that the case does not have'
    note: ''
  plot-by-an-effect-makes-an-instant-slow:
    fail: [2026]
    seen: 'step 4 (cast: Shock): the engine accepted an illegal cast'
    cause: keyword.702.170c
    rule: 702.170d
    fault: rule
    note: The action processor lets a plotted instant be cast at any time.
  prepare-spell-is-not-cast-from-the-hand:
    fail: [2026]
    seen: 'step 1 (cast: Craft with Pride): the engine accepted an illegal cast'
    cause: allows-cast.goblin-glasswright--craft-with-pride
    rule: '722.3'
    fault: rule
    note: The action processor lets a prepare spell be cast from the hand.
  protection-from-artifacts-sheds-equipment:
    fail: [2026]
    seen: 'the final expectation: objects.Bonesplitter.attached_to: expected null, got Tel-Jilad Chosen'
    cause: unattach
    rule: 702.16d
    fault: rule
    note: Only protection from a colour makes an attachment fall off.
  protection-from-everything-covers-colorless-objects:
    fail: [2026]
    seen: 'step 3 (activate: Rod of Ruin): the engine accepted an illegal activate'
    cause: keyword.702.16j
    rule: 702.16j
    fault: rule
    note: Protection from everything does nothing for a permanent.
  protection-prevents-untargeted-damage:
    fail: [2026]
    seen: 'the final expectation: objects.Paladin en-Vec.zone: expected battlefield, got graveyard'
    cause: keyword.702.16e
    rule: 702.16e
    fault: rule
    note: Protection looks for the source's colours among permanents only, so a spell's damage is not prevented.
  provoke-twice-triggers-twice:
    fail: [2026]
    seen: 'step 1 (attack: [attacker]): the engine asks {kind: may, by: alice, source: attacker}, and the step''s `choices` have no answer to that'
    cause: keyword.702.39b
    rule: '603.5'
    fault: rule
    note: An optional trigger with a target asks whether as it is put on the stack, not as it resolves.
  provoke-untaps-a-creature-and-makes-it-block:
    fail: [2026]
    seen: 'step 1 (attack: [Goblin Grappler]): the engine asks {kind: may, by: alice, source: Goblin Grappler}, and the step''s `choices` have no answer to that'
    cause: keyword.702.39a
    rule: '603.5'
    fault: rule
    note: An optional trigger with a target asks whether as it is put on the stack, not as it resolves.
  quiet-cleanup-check-gives-no-priority:
    fail: [2026]
    seen: 'step 4 (pass: alice): bob has priority, not alice'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  room-second-door-fully-unlocks:
    fail: [2026]
    seen: 'the final expectation: players.bob.life: expected 18, got 19'
    cause: layers.locker-room
    rule: 709.5i
    fault: rule
    note: Fully unlocking a Room is missing from the index of triggers, so other permanents do not see it.
  sacrificed-source-keeps-deathtouch-and-lifelink:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 21, got 20'
    cause: unattach
    rule: 702.15c
    fault: rule
    note: A source that has left the battlefield has lost its lifelink and deathtouch.
  saga-ends-while-another-saga-triggers:
    unsupported: [2026]
    seen: 'step 1 (advance: main1): the outcome depends on the order of triggers, and the engine orders triggers itself'
    note: ''
  saga-triggers-each-chapter-passed:
    fail: [2026]
    seen: 'the final expectation: count: expected 4 of {name: Knight}, got 2'
    cause: replacement.doubling-season
    rule: 714.3a
    fault: rule
    note: A Saga's first lore counter is put on past all replacement effects.
  search-for-any-card-must-find-one:
    fail: [2026]
    seen: 'step 2 (resolve: all): the engine accepted the illegal answer {pick: []}'
    cause: allows-pick.demonic-tutor
    rule: 701.23d
    fault: rule
    note: A search for any card may find nothing.
  second-damage-step-comes-with-no-attacker-left:
    fail: [2026]
    seen: 'step 3 (advance: combat_damage): combat_damage went by without priority, and the game is in end_combat'
    cause: priority-in-declare-blockers
    rule: '510.4'
    fault: rule
    note: The second combat damage step is skipped if no attacker is left.
  shock-in-response-to-giant-growth:
    fail: [2026]
    seen: 'step 6 (expect): priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  signet-cannot-pay-for-itself:
    fail: [2026]
    seen: 'step 1 (cast: Goblin Piker): the engine accepted an illegal cast'
    cause: allows-cast.605.3a
    rule: 602.2b
    fault: rule
    note: The automatic payment uses a Signet with no mana to activate it.
  split-spell-is-one-half:
    fail: [2026]
    seen: 'step 6 (cast: Disdainful Stroke): the engine refused a legal cast: Target does not match filter: with mana value 4 or greater in the stack'
    cause: refuses.counter
    rule: 709.3b
    fault: rule
    note: A spell's mana value is read from the card, not from the half that was cast.
  steps-go-on-after-the-only-attacker-dies:
    fail: [2026]
    seen: 'step 4 (pass: alice): bob has priority, not alice'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  stolen-creature-cannot-attack-that-turn:
    fail: [2026]
    seen: 'step 3 (attack: [Grizzly Bears]): the engine accepted the illegal answer {attack: [Hill Giant]}'
    cause: allows-attack.508.1a
    rule: '302.6'
    fault: rule
    note: A change of control by a static ability brings no summoning sickness.
  third-player-acting-reopens-the-step:
    fail: [2026]
    seen: 'step 5 (pass: alice): carol has priority, not alice'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  three-player-passes-start-from-the-responder:
    fail: [2026]
    seen: 'the final expectation: priority: expected alice, got bob'
    cause: priority-after-resolving
    rule: 117.3b
    fault: rule
    note: After a resolution the controller of what resolved gets priority, not the active player.
  two-creatures-that-must-attack-share-one-slot:
    fail: [2026]
    seen: 'step 1 (attack: [Goblin Brigand]): the engine refused the legal answer {attack: [Goblin Brigand]}'
    cause: refuses-attack.508.1d
    rule: 508.1d
    fault: rule
    note: Each requirement to attack is enforced by itself, so under a limit no declaration is accepted.
  typecycling-is-cycling:
    fail: [2026]
    seen: 'step 1 (activate: Noble Templar): the engine asks {kind: may, by: bob, source: Lightning Rift}, and the step''s `choices` have no answer to that'
    cause: keyword.702.29f
    rule: '603.5'
    fault: rule
    note: An optional trigger with a target asks whether as it is put on the stack, not as it resolves.
  typecycling-searches-in-place-of-drawing:
    fail: [2026]
    seen: 'step 1 (activate: Noble Templar): the engine asks {kind: pick, by: alice, source: Noble Templar, options: [Savannah, Plains]}, and the step''s `choices` have no answer to that'
    cause: keyword.702.29e
    rule: 702.29e
    fault: rule
    note: 'Typecycling does not use the stack: the search comes at once.'
  unblocked-attacker-is-pumped-after-blocks:
    fail: [2026]
    seen: 'step 3 (expect): priority: expected alice, got bob'
    cause: priority-in-declare-blockers
    rule: '509.2'
    fault: rule
    note: The defending player keeps priority after declaring blockers.
  uneven-counters-change-power-and-toughness-apart:
    unsupported: [2026]
    seen: Argentum has no -0/-2 counters
    note: ''
  untap-trigger-joins-the-upkeep-triggers:
    fail: [2026]
    seen: 'the final expectation: stack: expected [{ability: Mesmeric Orb}, {ability: Serendib Efreet}], got [{ability: Serendib Efreet}, {ability: Mesmeric Orb}]'
    cause: trigger-order
    rule: 603.3b
    fault: rule
    note: Triggers from the untap step go on the stack before the upkeep's, whoever controls them.
  upkeep-trigger-is-waiting-at-first-priority:
    fail: [2026]
    seen: 'step 2 (expect): priority: expected alice, got bob'
    cause: priority-in-upkeep
    rule: 117.3a
    fault: rule
    note: If something triggers in the upkeep, the last turn's active player gets priority.
  upkeeps-added-after-combat-come-without-untap-or-draw:
    fail: [2026]
    seen: 'the final expectation: players.alice.life: expected 18, got 20'
    cause: extra-main2
    rule: '500.10'
    fault: rule
    note: Added upkeep steps come after the second main phase, not after the phase that adds them.
  win-in-mid-resolution-ends-the-game-at-once:
    fail: [2026]
    seen: 'the final expectation: result: expected {winner: alice}, got draw'
    cause: effect.nights-whisper
    rule: '104.1'
    fault: rule
    note: The game ends only with the next state-based actions, so the resolution goes on after a win or loss.
  wish-finds-nothing-in-commander:
    fail: [2026]
    seen: 'the final expectation: players.alice.hand: expected 0, got 1'
    cause: effect.burning-wish
    rule: '903.11'
    fault: rule
    note: A card can be brought in from outside a Commander game.
  x-counts-on-the-stack:
    fail: [2026]
    seen: 'step 2 (cast: Disdainful Stroke): the engine refused a legal cast: Target does not match filter: with mana value 4 or greater in the stack'
    cause: refuses.counter
    rule: 202.3e
    fault: rule
    note: X is not counted in a spell's mana value.
