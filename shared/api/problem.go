package api

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
)

// Problem is an RFC 9457 error body.
type Problem struct {
	Title  string       `json:"title"`
	Status int          `json:"status"`
	Code   Code         `json:"code" doc:"Stable. Go by the status for a code that you do not know."`
	Detail string       `json:"detail" doc:"What to do, in English, for a developer."`
	Errors []FieldError `json:"errors,omitempty" doc:"With invalid."`
	SOSID  *uuid.UUID   `json:"sos_id,omitempty" format:"uuid" doc:"With already_open and key_reused."`

	RetryAfterSeconds int `json:"-"`
}

// FieldError names one field at fault. It never echoes the value.
type FieldError struct {
	Field   string `json:"field" example:"lat"`
	Message string `json:"message"`
}

// InvalidField refuses a request over one field.
func InvalidField(field, message string) *Problem { return invalid(FieldError{field, message}) }

func invalid(fields ...FieldError) *Problem {
	p := Invalid.Problem()
	p.Errors = fields
	return p
}

// RetryAfter gives the problem a Retry-After header.
func (p *Problem) RetryAfter(seconds int32) *Problem {
	p.RetryAfterSeconds = int(seconds)
	return p
}

func (p *Problem) Error() string { return string(p.Code) }

// Unwrap lets errors.Is find a code, whatever its detail.
func (p *Problem) Unwrap() error { return p.Code }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements huma.ContentTypeFilter.
func (p *Problem) ContentType(string) string { return "application/problem+json" }

// GetHeaders implements huma.HeadersError.
func (p *Problem) GetHeaders() http.Header {
	if p.RetryAfterSeconds == 0 {
		return nil
	}
	return http.Header{"Retry-After": {strconv.Itoa(p.RetryAfterSeconds)}}
}

// problemOf decides what a caller sees of a handler's error. The text of an unknown one goes only to the log.
func problemOf(ctx context.Context, err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if code, ok := errors.AsType[Code](err); ok {
		return code.Problem()
	}
	slog.ErrorContext(ctx, "call failed", "error", err)
	if errors.Is(err, db.ErrUnavailable) || errors.Is(err, ErrRowChanged) {
		return Unavailable.Problem().RetryAfter(1)
	}
	return Internal.Problem()
}
