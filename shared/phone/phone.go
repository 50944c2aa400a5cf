// Package phone reads phone numbers as people type them.
//
// Its library unpacks the world's numbering plans as a program starts, so the functions that serve
// positions and accepts must not import it.
package phone

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/nyaruka/phonenumbers"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
)

var (
	e164       = regexp.MustCompile(`^\+[1-9][0-9]{6,14}$`)
	onlyDigits = regexp.MustCompile(`^\+?[0-9]+$`)

	errNotDigits = errors.New("must be one number, in digits, with no letters and no extension")
	errNoCountry = errors.New("must start with + and the country code, such as +39 02 1234 5678")
	errZero      = errors.New("must be a whole number as it is dialled from abroad, with no (0)")
	errZeros     = errors.New("has too many zeros before the area code")
	errLength    = errors.New("must have 7 to 15 digits, starting with the country code")
)

// IsRegion reports whether code names a country or territory with phone numbers, such as "IT".
func IsRegion(code string) bool { return phonenumbers.GetSupportedRegions()[strings.ToUpper(code)] }

// Region returns the country or territory of a number in E.164 form, such as "IT". A range that the
// library does not know counts for the main country of its code.
func Region(international string) string {
	number, err := phonenumbers.Parse(international, "")
	if err != nil {
		return ""
	}
	return cmp.Or(phonenumbers.GetRegionCodeForNumber(number), phonenumbers.GetRegionCodeForCountryCode(int(number.GetCountryCode())))
}

// IsLandline reports whether a number in E.164 form is certainly a fixed line. In some countries, such as
// the United States, a number does not tell.
func IsLandline(international string) bool {
	number, err := phonenumbers.Parse(international, "")
	return err == nil && phonenumbers.GetNumberType(number) == phonenumbers.FIXED_LINE
}

// Read returns a number in E.164 form, or "" for a blank one. A refusal names the field.
// Only a number with no + costs a round trip, for the policy's phone_region.
func Read(ctx context.Context, conn *db.Conn, field, typed string) (string, error) {
	region := new("")
	if bare := digitsOf(typed); onlyDigits.MatchString(bare) && bare[0] != '+' {
		var b db.Batch
		region = db.QueueBare(&b, db.Q.PolicyPhoneRegion)
		if err := conn.Send(ctx, &b); err != nil {
			return "", fmt.Errorf("read the phone region: %w", err)
		}
	}
	number, err := Parse(typed, *region)
	if err != nil {
		return "", api.InvalidField(field, err.Error())
	}
	return number, nil
}

// ReadOptional is Read for a field that may be left out.
func ReadOptional(ctx context.Context, conn *db.Conn, field string, typed *api.Text) (*string, error) {
	if typed == nil {
		return nil, nil
	}
	number, err := Read(ctx, conn, field, string(*typed))
	return &number, err
}

// Parse is Read for a caller who knows the region, which may be empty. Its error is a message for the field.
func Parse(typed, region string) (string, error) {
	number, err := parse(typed, region)
	if withoutTrunkPrefix(number) != number { // it would change each time that it was saved
		return "", errZeros
	}
	return number, err
}

func parse(typed, region string) (string, error) {
	bare := digitsOf(typed)
	switch {
	case strings.TrimSpace(typed) == "":
		return "", nil
	case !onlyDigits.MatchString(bare):
		return "", errNotDigits
	case bare[0] == '+':
		number := withoutTrunkPrefix(bare)
		if !e164.MatchString(number) {
			return "", errLength
		}
		// The zero is dropped in some countries and kept in others. Only a valid result shows that it was read rightly.
		if parsed, ok := parsePossible(number, ""); strings.Contains(typed, "(0)") && number == bare && (!ok || !phonenumbers.IsValidNumber(parsed)) {
			return "", errZero
		}
		return number, nil
	case region == "":
		return "", errNoCountry
	}
	if number, ok := parsePossible(bare, strings.ToUpper(region)); ok {
		return phonenumbers.Format(number, phonenumbers.E164), nil
	}
	return "", fmt.Errorf("must be a whole number as it is dialled in %s, or start with + and the country code", region)
}

// withoutTrunkPrefix drops what is dialled only at home, such as the 0 of +44 07700 900123. Any other
// number stays as it is: a range that the library does not know may have been assigned since.
func withoutTrunkPrefix(international string) string {
	number, ok := parsePossible(international, "")
	if ok && (phonenumbers.IsValidNumber(number) || strings.HasPrefix(international, "+"+strconv.Itoa(int(number.GetCountryCode()))+"0")) {
		return phonenumbers.Format(number, phonenumbers.E164)
	}
	return international
}

// parsePossible reports whether the number has a length that its country uses, with its area code.
func parsePossible(bare, region string) (*phonenumbers.PhoneNumber, bool) {
	number, err := phonenumbers.Parse(bare, region)
	return number, err == nil && phonenumbers.IsPossibleNumberWithReason(number) == phonenumbers.IS_POSSIBLE &&
		e164.MatchString(phonenumbers.Format(number, phonenumbers.E164))
}

// digitsOf drops a number's punctuation, and writes the digits of any script as 0 to 9.
func digitsOf(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '/' || r == '（' || r == '）':
			return -1
		case r == '＋':
			return '+'
		case unicode.IsDigit(r):
			// Unicode keeps each script's digits together, from 0 to 9.
			zero := r
			for unicode.IsDigit(zero - 1) {
				zero--
			}
			return '0' + (r-zero)%10
		}
		return r
	}, strings.TrimPrefix(withoutSeparators(typed), "tel:"))
}

// withoutSeparators strips a number of what people type between its digits, and of the invisible marks that come
// with one pasted from a phone's contacts.
func withoutSeparators(number string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) || strings.ContainsRune("().", r) {
			return -1
		}
		return r
	}, number)
}
