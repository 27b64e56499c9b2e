name: Roots of All Evil
type: Scheme
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Saproling
      type: Creature - Saproling
      pt: 1/1
      colors: [green]
    amount: 5
  'on':
  - {event: set_in_motion, subject: self}
  zone: command
