package locale

import "golang.org/x/sys/windows"

// systemLanguages lists the user's display languages, such as "uk-UA", the preferred one first.
func systemLanguages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // without them it is English
	return names
}
