//! The wire of mtg-conformance: JSON lines on standard input and output. It needs no change.

use serde_json::{json, Value};
use std::io::{self, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};

/// Why a call has no result.
#[derive(Debug)]
#[allow(dead_code)] // An engine need not use them all.
pub enum Stop {
    /// The engine lacks something. `missing` names the card or feature.
    Unsupported { reason: String, missing: String },
    /// The engine rejected an action, and the game is as it was.
    Refused(String),
    /// The runner has no answer to a question. This game is over; pass it on with `?`.
    Aborted,
    /// The engine or the adapter broke.
    Error(String),
}

pub type Reply = Result<Value, Stop>;

pub trait Calls {
    fn describe(&self) -> Value;
    fn place(&mut self, position: &Value) -> Reply;
    /// `ask` puts a question to the runner, and returns the answer.
    fn act(&mut self, action: &Value, ask: &mut dyn FnMut(Value) -> Reply) -> Reply;
}

/// Answers the runner until it closes.
pub fn serve<Adapter: Calls>(start: impl FnOnce() -> Adapter) -> io::Result<()> {
    let mut out = take_standard_output()?;
    let mut adapter = start();
    while let Some(request) = receive() {
        let mut send = |mut reply: Value| {
            reply["id"] = request["id"].clone();
            out.write_all(format!("{reply}\n").as_bytes())?;
            out.flush()
        };
        let mut ask = |question: Value| {
            send(json!({ "question": question })).map_err(|_| Stop::Aborted)?;
            let answer = receive().and_then(|message| message.get("answer").cloned());
            answer.ok_or(Stop::Aborted)
        };
        let outcome = catch_unwind(AssertUnwindSafe(|| match request["call"].as_str() {
            Some("describe") => Ok(adapter.describe()),
            Some("place") => adapter.place(&request["position"]),
            Some("act") => adapter.act(&request["action"], &mut ask),
            _ => Ok(Value::Null),
        }));
        send(match outcome {
            Ok(Ok(result)) => json!({ "result": result }),
            Ok(Err(Stop::Unsupported { reason, missing })) => {
                json!({ "unsupported": reason, "missing": missing })
            }
            Ok(Err(Stop::Refused(reason))) => json!({ "refused": reason }),
            Ok(Err(Stop::Aborted)) => json!({ "aborted": true }),
            Ok(Err(Stop::Error(cause))) => json!({ "error": cause }),
            Err(_) => json!({ "error": "the adapter panicked" }),
        })?;
        if request["call"] == "close" {
            break;
        }
    }
    Ok(())
}

fn receive() -> Option<Value> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).ok()?;
    serde_json::from_str(&line).ok()
}

/// From now on, what the engine prints goes to the log.
#[cfg(unix)]
fn take_standard_output() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let wire = io::stdout().as_fd().try_clone_to_owned()?;
    // SAFETY: it takes no pointer, and descriptors 1 and 2 both stay open.
    if unsafe { dup2(2, 1) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(std::fs::File::from(wire))
}

/// Here the engine must print with `eprintln!`.
#[cfg(not(unix))]
fn take_standard_output() -> io::Result<impl Write> {
    Ok(io::stdout())
}
