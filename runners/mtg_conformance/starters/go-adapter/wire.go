// The wire of mtg-conformance: JSON lines on standard input and output. It needs no change.

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime/debug"
)

// Object is a JSON object to send. A struct with JSON tags does as well.
type Object = map[string]any

// Ask puts a question to the runner, and decodes the answer into what the second argument points at.
type Ask func(question, answer any) error

// Calls are the adapter's. It decodes a position or an action into types of its own.
type Calls[Position, Action any] interface {
	Describe() any
	Place(position Position) (any, error)
	Act(action Action, ask Ask) (any, error)
}

// Unsupported says that the engine lacks something. Missing names the card or feature.
type Unsupported struct{ Reason, Missing string }

func (lack Unsupported) Error() string { return lack.Reason }

// Refused says that the engine rejected an action, and the game is as it was.
type Refused string

func (refusal Refused) Error() string { return string(refusal) }

// ErrAborted says that the runner has no answer to a question. This game is over; return the error.
var ErrAborted = errors.New("the runner has no answer")

type message[Position, Action any] struct {
	ID       int
	Call     string
	Position Position
	Action   Action
}

// Serve answers the runner until it closes.
func Serve[Position, Action any](adapter Calls[Position, Action]) {
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	os.Stdout = os.Stderr // What the engine prints goes to the log.
	for {
		var request message[Position, Action]
		if err := in.Decode(&request); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		send := func(reply Object) {
			reply["id"] = request.ID
			if err := out.Encode(reply); err != nil {
				log.Fatal(err)
			}
		}
		ask := func(question, answer any) error {
			send(Object{"question": question})
			var response struct{ Answer json.RawMessage }
			if in.Decode(&response) != nil || response.Answer == nil {
				return ErrAborted
			}
			return json.Unmarshal(response.Answer, answer)
		}
		send(replyFor(call(adapter, request, ask)))
		if request.Call == "close" {
			return
		}
	}
}

func call[Position, Action any](
	adapter Calls[Position, Action], request message[Position, Action], ask Ask,
) (result any, err error) {
	defer func() {
		// An engine whose decisions cannot return an error may panic with ErrAborted.
		if cause := recover(); cause == ErrAborted {
			err = ErrAborted
		} else if cause != nil {
			debug.PrintStack()
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	switch request.Call {
	case "describe":
		return adapter.Describe(), nil
	case "place":
		return adapter.Place(request.Position)
	case "act":
		return adapter.Act(request.Action, ask)
	}
	return nil, nil
}

func replyFor(result any, err error) Object {
	var lack Unsupported
	var refusal Refused
	switch {
	case err == nil:
		return Object{"result": result}
	case errors.As(err, &lack):
		return Object{"unsupported": lack.Reason, "missing": lack.Missing}
	case errors.As(err, &refusal):
		return Object{"refused": refusal}
	case errors.Is(err, ErrAborted):
		return Object{"aborted": true}
	}
	return Object{"error": err.Error()}
}
