"""Every failure as {"detail": "a sentence"}, in the caller's language."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.routing import Match

from tomarigi._core.errors import Refusal
from tomarigi._core.names import quoted
from tomarigi._core.text import Text
from tomarigi._server.api.asking import language_of
from tomarigi._server.problems import Problem, no_route

_NOT_JSON = Text(
    "The body must be a JSON object, sent as application/json.",
    "本文は JSON のオブジェクトにして、application/json で送ってください。",
)
_BY_STATUS = {
    400: _NOT_JSON,
    404: no_route().text,
    405: Text("This address does not take that method.", "このアドレスでは使えないメソッドです。"),
}
_FAULT = Text("The server could not do that.", "サーバーで処理できませんでした。")
_BY_MISTAKE = {
    "missing": Text("{field} is missing.", "{field} がありません。"),
    "extra_forbidden": Text("{field} is not known here.", "{field} という項目はありません。"),
    "string_too_long": Text(
        "{field} can have up to {max_length} characters.", "{field} は{max_length}文字までです。"
    ),
    "too_long": Text(
        "{field} can have up to {max_length} items.", "{field} は{max_length}個までです。"
    ),
}
_OTHER_MISTAKE = Text("{field}: {message}.", "{field} の値が正しくありません。{wanted}")
# Pydantic's messages are English. These say in Japanese what it wanted.
_WANTED = {
    "dict_type": "オブジェクトにしてください。",
    "list_type": "配列にしてください。",
    "string_type": "文字列にしてください。",
    "int_type": "整数にしてください。",
    "int_parsing": "整数にしてください。",
    "bool_type": "true か false にしてください。",
    "greater_than_equal": "{ge}以上にしてください。",
    "less_than_equal": "{le}以下にしてください。",
    "too_short": "{min_length}個以上必要です。",
    "string_too_short": "{min_length}文字以上必要です。",
    "string_pattern_mismatch": "{pattern} の形式にしてください。",
    "literal_error": "使える値は {expected} です。",
}


def explain_failures(app: FastAPI) -> None:
    for kind in (Problem, Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _handle)


def refusal(connection: HTTPConnection, problem: Problem) -> JSONResponse:
    headers = {}
    if problem.retry_after is not None:
        headers["Retry-After"] = str(problem.retry_after)
    if problem.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    detail = problem.text.to(language_of(connection)).encode(errors="replace").decode()
    return JSONResponse({"detail": detail}, problem.status, headers)


async def _handle(connection: HTTPConnection, error: Exception) -> JSONResponse:
    headers: Mapping[str, str] = {}
    match error:
        case Problem():
            return refusal(connection, error)
        case Refusal():
            status, text = 422, error.text
        case RequestValidationError():
            status, text = 422, _mistake(error.errors()[0])
        case HTTPException():
            status, headers = error.status_code, error.headers or {}
            text = _BY_STATUS.get(status, _FAULT)
            if status == 405 and (methods := _methods_at(connection)):
                headers = {"Allow": ", ".join(methods)}
        case _:
            status, text = 500, _FAULT
    response = refusal(connection, Problem(status, text.en, text.ja))
    response.headers.update(headers)
    return response


def _methods_at(connection: HTTPConnection) -> list[str]:
    """Starlette names only those of the first route that has the path."""
    return [
        method
        for method in ("GET", "POST", "PUT", "PATCH", "DELETE")
        if any(
            route.matches({**connection.scope, "method": method})[0] is Match.FULL
            for route in connection.app.routes
        )
    ]


def _mistake(error: Mapping[str, Any]) -> Text:
    context = error.get("ctx", {})
    if isinstance(own := context.get("error"), Refusal):
        return own.text
    if error["type"] == "json_invalid" or len(error["loc"]) == 1:
        return _NOT_JSON
    field = quoted(".".join(map(str, error["loc"][1:])))
    form = _BY_MISTAKE.get(error["type"], _OTHER_MISTAKE)
    wanted = _WANTED.get(error["type"], "").format(**context).replace("' or '", "', '")
    parts = {**context, "field": field, "message": error["msg"], "wanted": wanted}
    return Text(*(words.format(**parts) for words in form))
