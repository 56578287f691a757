"""The yardstick for `benchmarks.load`: a bare FastAPI route, on the same uvicorn."""

import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()


class Guess(BaseModel):
    turn: int
    guess: str


@app.post("/api/v1/matches/{id}/guesses")
async def echo(id: str, body: Guess) -> Guess:
    return body


if __name__ == "__main__":
    uvicorn.run(app, fd=int(sys.argv[1]), log_level="warning", access_log=False)
