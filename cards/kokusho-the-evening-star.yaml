name: Kokusho, the Evening Star
type: Legendary Creature - Dragon Spirit
cost: '{4}{B}{B}'
pt: 5/5
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 5, who: opponents}
  - {kind: gain_life, amount: result_amount}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
